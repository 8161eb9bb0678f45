// Starts Python for the calendar, which game/browser/calendar.py then fills in.
// Old browsers run this file too: see the note in embed.js.

import { addressFields } from "../element/address.js";
import { assetUrl } from "../loading/assets.js";
import { whyUnsupported } from "../loading/support.js";
import { worded } from "../messages.js";

const calendar = document.querySelector("upcard-calendar");

async function start() {
  const bar = calendar.querySelector("progress");
  const { python, sentenceFor } = await import(assetUrl("board.js"));
  try {
    const app = await python((fraction) => {
      bar.value = fraction;
    });
    app.showCalendar(calendar, addressFields().get("game") || "");
  } catch (error) {
    fail(worded("start.no_calendar", { cause: sentenceFor(error) }));
  }
}

function fail(problem) {
  calendar.dataset.state = "error";
  calendar.querySelector(".problem").textContent = problem;
}

const excuse = whyUnsupported();
if (excuse) {
  fail(excuse);
  calendar.toggleAttribute("data-unsupported", true);
} else {
  calendar.querySelector(".retry").addEventListener("click", () => location.reload());
  start().catch(() => fail(worded("start.calendar_not_downloaded")));
}
