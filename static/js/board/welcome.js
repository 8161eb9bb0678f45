// What a newcomer sees while Python arrives: the name, the aim, and how to play.
import { isDownloaded } from "../loading/runtime.js";
import { speakAs, wordsOfBoard } from "./board-words.js";
import { fetchSteps, isWelcomed } from "./newcomer.js";
import { showSteps } from "./steps.js";

/** If everything has arrived this soon, the pictures would be gone before they could be read. */
const FAST_LINE_MS = 700;
/** Whoever stepped this recently is taken to be reading still. */
const READING_MS = 20_000;

export const welcome = (element, board) =>
  isWelcomed(element) ? new Welcome(element, board) : null;

class Welcome {
  #element;
  #board;
  #panel;
  #steppedAt = -Infinity;

  constructor(element, board) {
    this.#element = element;
    this.#board = board;
    this.#panel = board.querySelector(".welcome-steps");
    board.dataset.welcome = "name";
    board.querySelector(".aim").textContent = wordsOfBoard(board).greetings[board.dataset.game];
    const isSlow = new Promise((resolve) => setTimeout(resolve, FAST_LINE_MS - performance.now()));
    Promise.all([fetchSteps(board.lang), isSlow]).then(([steps]) => {
      const own = steps[board.dataset.game];
      if (own && !isDownloaded()) this.#showSteps(own);
    });
  }

  #showSteps(own) {
    const steps = this.#panel.querySelector(".steps");
    speakAs(this.#board);
    showSteps(steps, this.#board.dataset.game, own);
    steps.addEventListener("click", () => speakAs(this.#board), { capture: true });
    steps.addEventListener("click", () => (this.#steppedAt = performance.now()));
    this.#board.dataset.welcome = "steps";
  }

  /** The cards are dealt. A reader keeps the pictures, beside the cards, until they start to play. */
  makeWay() {
    if (performance.now() - this.#steppedAt > READING_MS) return this.#close();
    this.#board.dataset.welcome = "reading";
    const open = new AbortController();
    const closeOn = (target, kind, isMeant = () => true) => {
      const close = (event) => {
        if (!isMeant(event)) return;
        open.abort();
        this.#close();
      };
      target.addEventListener(kind, close, { signal: open.signal });
    };
    closeOn(this.#board, "click", ({ target }) => !target.closest(".steps"));
    closeOn(this.#element, "upcard:move");
    closeOn(document, "keydown", ({ key }) => key === "Escape");
  }

  #close() {
    if (this.#panel.matches(":focus-within")) this.#board.querySelector(".felt").focus();
    delete this.#board.dataset.welcome;
  }
}
