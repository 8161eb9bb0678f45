// Has the service worker store the site, says how that went, and offers a new release.

import { siteRoot } from "../loading/assets.js";
import { worded } from "../messages.js";
import { tellOfMove } from "./moved.js";
import { isStoredForOffline, ownRelease, serviceWorkers } from "./own-site.js";

const workers = serviceWorkers();
const note = document.querySelector("[data-offline-note]");
const offer = document.querySelector("[data-new-release]");
const board = document.querySelector("upcard-game[page]");
const WORKER_URL = `${siteRoot}sw.js`;
const READING_MS = 5000;
let wasStoredBefore = true;
let storedRelease = ownRelease();

/** A page's footer keeps these words. The table is for cards, so there only news shows, briefly. */
function say(text, { isNews = true } = {}) {
  if (!note || note.textContent === text) return;
  note.textContent = text;
  if (!board) return;
  note.hidden = !isNews;
  hideOnceSeen.observe(note);
}

// The board holds the note back while it has a message of its own.
const hideOnceSeen = new IntersectionObserver((entries) => {
  if (!entries.some((entry) => entry.isIntersecting)) return;
  hideOnceSeen.disconnect();
  setTimeout(() => (note.hidden = true), READING_MS);
});

const sayReady = () => say(worded("offline.ready"), { isNews: !wasStoredBefore });

async function keepForOffline() {
  wasStoredBefore = Boolean((await workers.getRegistration(siteRoot).catch(() => null))?.active);
  workers.addEventListener("message", ({ data }) => hear(data));
  workers.addEventListener("controllerchange", askForRelease);
  askForRelease();
  try {
    // To register a worker again would bring it back if it had just given the address up.
    if (workers.controller?.scriptURL !== WORKER_URL) await workers.register(WORKER_URL);
  } catch {
    if (!workers.controller) return say(worded("offline.refused"));
  }
  const registration = await workers.ready;
  sayReady();
  if (offer) offerBetweenGames(registration);
}

function askForRelease() {
  workers.controller?.postMessage("Which release is stored?");
}

function hear({ release, failure, movedTo }) {
  if (movedTo) {
    tellOfMove(movedTo, board, isBetweenGames);
  } else if (failure) {
    say(worded(workers.controller ? "offline.no_update" : "offline.not_stored", { failure }));
  } else if (release) {
    storedRelease = release;
    sayReady();
    if (offer) showOrHideOffer();
  }
}

function isBetweenGames() {
  const { state, moves } = board.dataset;
  return state === "won" || state === "lost" || (state === "playing" && !moves);
}

function showOrHideOffer() {
  const show = storedRelease !== ownRelease() && isBetweenGames();
  offer.hidden = !show;
  if (show) note.hidden = true;
}

function offerBetweenGames(registration) {
  // The browser looks for a release at each visit, but an installed app may stay open for weeks.
  const lookForRelease = () => navigator.onLine && registration.update().catch(() => {});
  board.addEventListener("upcard:end", lookForRelease);
  document.addEventListener("visibilitychange", () => document.hidden || lookForRelease());
  const attributeFilter = ["data-state", "data-moves"];
  new MutationObserver(showOrHideOffer).observe(board, { attributeFilter });
  offer.querySelector("button").addEventListener("click", () => location.reload());
}

if (isStoredForOffline()) {
  // Storing the site must not compete with starting the game.
  const startsPython = board || document.querySelector("upcard-calendar");
  addEventListener(startsPython ? "upcard:ready" : "load", keepForOffline, { once: true });
}
