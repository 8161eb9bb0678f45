// Starts Python for the calendar, which game/browser/calendar.py then fills in.
// Old browsers run this file too: see the note in embed.js.

import site from "upcard:site";
import { addressFields } from "../element/address.js";
import { speakFor } from "../language/choice.js";
import { assetUrl } from "../loading/assets.js";
import { whyUnsupported } from "../loading/support.js";
import { spoken, worded } from "../messages.js";

const calendar = document.querySelector("upcard-calendar");

const A_MONDAY = Date.UTC(2024, 0, 1);
const DAY_MS = 86400000;

function nameTheDays(language) {
  calendar.querySelectorAll("th").forEach((heading, index) => {
    const day = new Date(A_MONDAY + index * DAY_MS);
    const name = (weekday) => day.toLocaleDateString(language, { weekday, timeZone: "UTC" });
    Object.assign(heading, { textContent: name("short"), abbr: name("long") });
  });
}

async function start(language) {
  const bar = calendar.querySelector("progress");
  const { python, sentenceFor, speakFor } = await import(assetUrl("board.js"));
  try {
    await speakFor(calendar);
    const app = await python((fraction) => {
      bar.value = fraction;
    });
    app.showCalendar(calendar, addressFields().get("game") || "", language);
  } catch (error) {
    fail(worded("start.no_calendar", { cause: sentenceFor(error) }));
  }
}

function fail(problem) {
  calendar.dataset.state = "error";
  calendar.querySelector(".problem").textContent = problem;
}

speakFor(calendar).then(() => {
  const language = spoken ? spoken.code : "en";
  document.title = `${worded("calendar.title")} · ${site.name}`;
  nameTheDays(language);
  const excuse = whyUnsupported();
  if (excuse) {
    fail(excuse);
    calendar.toggleAttribute("data-unsupported", true);
  } else {
    calendar.querySelector(".retry").addEventListener("click", () => location.reload());
    start(language).catch(() => fail(worded("start.calendar_not_downloaded")));
  }
});

// The calendar keeps nothing that a reload would lose.
addEventListener("languagechange", () => location.reload());
