// What our own pages need beside the board. A classic script, so that it also runs from a disk.
import { colourBrowser } from "./page-colour.js";

// The board's theme and felt are the pages' too.
try {
  const { theme, felt } = JSON.parse(localStorage["upcard:settings"]);
  Object.assign(document.documentElement.dataset, { theme, felt });
} catch {
  // No theme was chosen, or storage is blocked.
}

if (document.querySelector("upcard-game[page]")) colourBrowser();

if (location.protocol === "file:") {
  for (const excuse of document.querySelectorAll("[data-from-disk]")) excuse.hidden = false;
}
