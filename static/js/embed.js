// Defines <upcard-game>. This is all that a host page loads until a board is wanted.
//
// A browser that is too old to play must get far enough to say so. So this file, daily.js and
// what they import keep to the syntax of 2019: no class fields, `?.`, `??` or top-level await.

import posterCss from "../css/poster.css";
import { assetUrl } from "./assets.js";
import { unlessStalled } from "./download.js";
import { FIELDS } from "./request.js";
import { whyUnsupported } from "./support.js";

const NEAR_VIEWPORT = "300px";
const EXCUSE_STYLE = `margin:0;padding:3em 1.5em;border-radius:12px;background:#0d3f2b;color:#fff;
  font:18px/1.5 system-ui,sans-serif;text-align:center`;
const excuse = whyUnsupported();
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

/** Shows a poster in an element until its board is wanted, and then loads the board. */
class Loader {
  constructor(element) {
    this.element = element;
    this.board = null;
    this.loading = false;
    this.watcher = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.load(),
      { rootMargin: NEAR_VIEWPORT },
    );
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(posterCss);
    element.attachShadow({ mode: "open" }).adoptedStyleSheets = [sheet];
    this.poster = element.shadowRoot.appendChild(document.createElement("button"));
    this.poster.className = "poster";
    this.poster.textContent = "Play solitaire";
    this.poster.addEventListener("click", () => this.load());
  }

  connect() {
    if (this.board) return this.board.sync();
    this.element.dataset.state = "loading";
    if (this.element.hasAttribute("page")) this.load();
    else if (this.element.getAttribute("load") !== "click") this.watcher.observe(this.element);
  }

  disconnect() {
    this.watcher.disconnect();
    if (this.board) this.board.sync();
  }

  change() {
    if (this.board) this.board.sync({ changed: true });
  }

  async load() {
    if (this.loading) return;
    this.loading = true;
    this.watcher.disconnect();
    this.poster.textContent = "Loading…";
    this.element.dataset.state = "loading";
    try {
      const { Board } = await importBoard();
      this.board = new Board(this.element);
    } catch {
      this.loading = false;
      this.element.dataset.state = "error";
      this.poster.textContent = "The game could not be downloaded. Try again";
    }
  }
}

const loaders = new WeakMap();

class UpcardGame extends HTMLElement {
  static get observedAttributes() {
    return FIELDS;
  }

  constructor() {
    super();
    loaders.set(this, new Loader(this));
  }

  connectedCallback() {
    loaders.get(this).connect();
  }

  disconnectedCallback() {
    loaders.get(this).disconnect();
  }

  attributeChangedCallback(_name, before, after) {
    if (before !== after) loaders.get(this).change();
  }
}

/** What the element is in a browser that cannot play. */
class UnsupportedGame extends HTMLElement {
  constructor() {
    super();
    const sentence = this.attachShadow({ mode: "open" }).appendChild(document.createElement("p"));
    sentence.style.cssText = EXCUSE_STYLE;
    sentence.textContent = excuse;
  }

  connectedCallback() {
    this.dataset.state = "error";
  }
}

if (!customElements.get("upcard-game")) {
  customElements.define("upcard-game", excuse ? UnsupportedGame : UpcardGame);
}
