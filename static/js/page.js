// What our own pages need beside the board. A classic script, so that it also runs from a disk.

const root = new URL("..", document.currentScript.src);

// The board's theme is the pages' too.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage["upcard:settings"]).theme;
} catch {
  // No theme was chosen, or storage is blocked.
}

if (location.protocol === "file:") {
  for (const excuse of document.querySelectorAll("[data-from-disk]")) excuse.hidden = false;
} else if (document.querySelector("upcard-game[page], upcard-calendar")) {
  // Storing the site must not compete with starting the game.
  addEventListener("upcard:ready", keepForOffline, { once: true });
} else {
  addEventListener("load", keepForOffline);
}

async function keepForOffline() {
  if (top !== window) return; // A host's visitors did not ask for the whole site.
  try {
    await navigator.serviceWorker.register(new URL("sw.js", root));
    await navigator.serviceWorker.ready;
  } catch {
    return; // Not every browser or mode allows it, and the game works all the same.
  }
  for (const note of document.querySelectorAll("[data-offline-note]")) {
    note.textContent = "Ready to play offline";
  }
}
