// A board until Python takes it over: the table, the progress bar, and any failure to start.

import facesCss from "upcard:faces.css";
import template from "../board.html";
import boardCss from "../css/board/index.css";
import dialogs from "../dialogs.html";
import keys from "../pages/parts/keys.html";
import { addressFields } from "./address.js";
import { siteRoot } from "./assets.js";
import { addConfetti } from "./confetti.js";
import { keepColours, markIfDarkened } from "./darkeners.js";
import "./measures.js";
import { courtSheet, loadCourts, parsePictures } from "./pictures.js";
import { showPreview } from "./preview.js";
import { requestOf } from "./request.js";
import { HostError, needsReload, python } from "./runtime.js";

export { python };

const boardSheet = new CSSStyleSheet();
boardSheet.replaceSync(keepColours(boardCss + facesCss));

export class Board {
  #element;
  #root;
  #app = null;
  #id = null;
  #changed = false;
  #earlyTaps = [];

  constructor(element) {
    this.#element = element;
    this.#root = element.shadowRoot;
    const hadFocus = Boolean(this.#root.activeElement);
    this.#root.innerHTML = template;
    this.#find(".board").insertAdjacentHTML("beforeend", dialogs);
    this.#find(".key-list").innerHTML = keys;
    addConfetti(this.#find(".confetti"));
    markIfDarkened(this.#find(".board"));
    this.#root.adoptedStyleSheets.push(boardSheet, courtSheet);
    if (element.getAttribute("page") === "frame") this.#takeLooksFromAddress();
    if (hadFocus) this.#find(".felt").focus({ preventScroll: true });
    if (showPreview(this.#root, this.#request())) {
      loadCourts();
      this.#root.addEventListener("click", (event) => this.#app || this.#noteTap(event.target));
    }
    this.#find(".retry").addEventListener("click", () => {
      if (needsReload()) location.reload();
      else this.#start();
    });
    this.#start();
  }

  /** Follows the element in and out of the page, once for any number of changes at a time. */
  async sync({ changed = false } = {}) {
    this.#changed ||= changed;
    await null;
    if (!this.#app) return;
    const { isConnected } = this.#element;
    if (isConnected && this.#id === null) {
      this.#id = this.#app.attach(this.#element, this.#request(), this.#earlyTaps.splice(0));
    } else if (isConnected && this.#changed) {
      this.#app.reopen(this.#id, this.#request());
    } else if (!isConnected && this.#id !== null) {
      this.#app.detach(this.#id);
      this.#id = null;
    }
    this.#changed = false;
  }

  #find = (selector) => this.#root.querySelector(selector);

  #request = () => requestOf(this.#element);

  #takeLooksFromAddress() {
    for (const [name, value] of addressFields()) {
      if (name === "theme" || name === "hide") this.#element.setAttribute(name, value);
    }
  }

  #noteTap(target) {
    if (target.closest("[data-pile], .bar [data-command]")) this.#earlyTaps.push(target);
  }

  async #start() {
    const board = this.#find(".board");
    const bar = this.#find(".start progress");
    this.#element.dataset.state = board.dataset.start = "loading";
    try {
      this.#app = await python((fraction) => {
        bar.value = fraction;
      });
      await this.sync();
      delete board.dataset.start;
      parsePictures(board);
    } catch (error) {
      this.#app = null;
      this.#element.dataset.state = board.dataset.start = "error";
      this.#explain(error);
    }
  }

  #explain(error) {
    const onAnotherSite = !this.#element.hasAttribute("page") && siteRoot;
    const blocked = error instanceof HostError || error.name === "CompileError";
    const remedy = `The site’s owner can show it in an iframe of ${siteRoot}embed.html instead.`;
    const policy = "If this page’s Content-Security-Policy is the cause, an iframe will work:";
    let advice = "";
    if (onAnotherSite && blocked) advice = remedy;
    else if (onAnotherSite && !siteRoot.startsWith(`${location.origin}/`)) {
      advice = `${policy} ${siteRoot}embed.html`;
    }
    this.#find(".start .cause").textContent = `${error.message} ${advice}`;
  }
}
