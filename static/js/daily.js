// Starts Python for the calendar, which game/browser/calendar.py then fills in.
import { assetUrl } from "./assets.js";

const calendar = document.querySelector("upcard-calendar");
const bar = calendar.querySelector("progress");
calendar.querySelector(".retry").addEventListener("click", () => location.reload());

try {
  const { python } = await import(assetUrl("board.js"));
  const app = await python((fraction) => {
    bar.value = fraction;
  });
  app.showCalendar(calendar);
} catch (error) {
  calendar.dataset.state = "error";
  calendar.querySelector(".problem").textContent = `The calendar could not start. ${error.message}`;
}
