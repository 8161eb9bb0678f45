// Defines <upcard-game>. This is all that a host page loads until a board is wanted.

import posterCss from "../css/poster.css";
import { assetUrl } from "./assets.js";
import { unlessStalled } from "./download.js";

const NEAR_VIEWPORT = "300px";
let failedImports = 0;

/** Browsers remember a failed import, so each retry asks under another address. */
async function importBoard() {
  try {
    return await unlessStalled(import(assetUrl("board.js", failedImports)), "board.js");
  } catch (error) {
    failedImports += 1;
    throw error;
  }
}

class UpcardGame extends HTMLElement {
  static observedAttributes = ["game", "deal", "moves", "position"];

  #board = null;
  #loading = false;
  #poster = document.createElement("button");
  #watcher = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#load(),
    { rootMargin: NEAR_VIEWPORT },
  );

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(posterCss);
    this.attachShadow({ mode: "open" }).adoptedStyleSheets = [sheet];
    this.#poster.className = "poster";
    this.#poster.textContent = "Play solitaire";
    this.#poster.addEventListener("click", () => this.#load());
    this.shadowRoot.append(this.#poster);
  }

  connectedCallback() {
    if (this.#board) return this.#board.sync();
    this.dataset.state = "loading";
    if (this.hasAttribute("page")) this.#load();
    else if (this.getAttribute("load") !== "click") this.#watcher.observe(this);
  }

  disconnectedCallback() {
    this.#watcher.disconnect();
    this.#board?.sync();
  }

  attributeChangedCallback(_name, before, after) {
    if (before !== after) this.#board?.sync({ changed: true });
  }

  async #load() {
    if (this.#loading) return;
    this.#loading = true;
    this.#watcher.disconnect();
    this.#poster.textContent = "Loading…";
    this.dataset.state = "loading";
    try {
      const { Board } = await importBoard();
      this.#board = new Board(this);
    } catch {
      this.#loading = false;
      this.dataset.state = "error";
      this.#poster.textContent = "The game could not be downloaded. Try again";
    }
  }
}

if (!customElements.get("upcard-game")) customElements.define("upcard-game", UpcardGame);
