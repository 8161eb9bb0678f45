// What our own pages need beside the board. A classic script, so that it also runs from a disk.

// The board's theme and felt are the pages' too.
try {
  const { theme, felt } = JSON.parse(localStorage["upcard:settings"]);
  Object.assign(document.documentElement.dataset, { theme, felt });
} catch {
  // No theme was chosen, or storage is blocked.
}

// Once the board is there, page-colour.js keeps this in step.
if (document.querySelector("upcard-game[page]")) {
  const { backgroundColor } = getComputedStyle(document.documentElement);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
}

if (location.protocol === "file:") {
  for (const excuse of document.querySelectorAll("[data-from-disk]")) excuse.hidden = false;
}
