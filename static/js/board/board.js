// A board until Python takes it over: the table, the progress bar, and any failure to start.

import boardCss from "../../css/board/index.css";
import { facesCss } from "../cards/faces.js";
import { fetchLanguage, speakFor } from "../language/choice.js";
import { assetName, siteRoot } from "../loading/assets.js";
import { Failure, HostFailure, sentenceFor } from "../loading/failures.js";
import { fetchAsset } from "../loading/later-assets.js";
import { worded } from "../messages.js";
import { speakAs, wordsIn } from "./board-words.js";
import { addConfetti } from "./confetti.js";
import { followDarkReader, sheetOf } from "./darkeners.js";
import { keepInputFromHost } from "./host-input.js";
import "./measures.js";
import { requestOf } from "../element/request.js";
import { needsReload, python } from "../loading/runtime.js";
import { courtSheet, loadCourts, parsePictures } from "./pictures.js";
import { fitTable, showPreview } from "./preview.js";
import { ignoreRepeats } from "./stray-taps.js";
import { welcome } from "./welcome.js";

// An older release asks for assetName and fetchAsset: see later-assets.js.
export { assetName, fetchAsset, fetchLanguage, python, sentenceFor, speakFor };

const boardSheet = sheetOf(boardCss + facesCss());

export class Board {
  #element;
  #root;
  #board;
  #welcome;
  #app = null;
  #id = null;
  #error = null;
  /** The request that is on the table, as JSON. */
  #shown;
  #earlyTaps = [];

  #earlier;

  /** `earlier` is what `handOn` gave, if this board takes another's place. */
  constructor(element, { hadFocus, posterTap, onRetry, language, earlier }) {
    this.language = language;
    this.#earlier = earlier;
    const { board: template, dialogs } = wordsIn(language);
    this.#element = element;
    this.#root = element.shadowRoot;
    const holder = Object.assign(document.createElement("template"), { innerHTML: template });
    this.#board = this.#root.appendChild(
      document.adoptNode(holder.content.querySelector(".board")),
    );
    this.#board.insertAdjacentHTML("beforeend", dialogs);
    addConfetti(this.#find(".confetti"));
    followDarkReader(this.#board);
    this.#root.adoptedStyleSheets.push(boardSheet, courtSheet);
    if (hadFocus) this.#find(".felt").focus({ preventScroll: true });
    if (posterTap) ignoreRepeats(posterTap, this.#root);
    if (!element.hasAttribute("page")) keepInputFromHost(element);
    this.#preview();
    this.#welcome = earlier ? null : welcome(element, this.#board);
    this.#board.addEventListener("click", (event) => this.#app || this.#noteTap(event));
    this.#find(".retry").addEventListener("click", () =>
      needsReload() ? location.reload() : onRetry(),
    );
  }

  async start() {
    const bar = this.#find(".start progress");
    this.#board.dataset.start = "loading";
    try {
      speakAs(this.#board);
      const app = await python((fraction) => {
        bar.value = fraction;
      });
      const problem = await app.prepare(requestOf(this.#element));
      if (problem) throw new Failure(problem);
      this.#app = app;
      await this.sync();
    } catch (error) {
      this.#app = null;
      this.#error = error;
      if (!(error instanceof Failure)) console.error(error);
      throw error;
    }
    delete this.#board.dataset.start;
    this.#welcome?.makeWay();
    parsePictures(this.#board);
    if (this.#earlier?.wasInSettings) {
      this.#find("[data-command=settings]").click();
      this.#find("[name=language]").focus();
    }
  }

  /** For a board in another language, which goes on with the same table. */
  handOn() {
    const earlier = { id: this.#id ?? 0, wasInSettings: this.#find("dialog.settings").open };
    if (this.#id !== null) this.#app.handOn(this.#id);
    this.#id = null;
    return earlier;
  }

  /** Python may have got half way with this markup, so the next try needs a board of its own. */
  get isSpoilt() {
    return this.#error !== null && !(this.#error instanceof Failure);
  }

  /** Follows the element in and out of the page, and any change to what it asks for. */
  async sync() {
    await null; // An element that is only moved is back in the page by then.
    const request = requestOf(this.#element);
    const hasChanged = JSON.stringify(request) !== this.#shown;
    if (!this.#board.isConnected) return this.#detach();
    if (!this.#app) return hasChanged && this.#preview();
    this.#shown = JSON.stringify(request);
    if (hasChanged) fitTable(this.#element, this.#board);
    if (this.#id === null) {
      const [taps, heirTo] = [this.#takeEarlyTaps(), this.#earlier?.id || 0];
      this.#id = this.#app.attach(this.#element, request, taps, this.#board.lang, heirTo);
    } else if (hasChanged) {
      this.#app.reopen(this.#id, request);
    }
  }

  remove() {
    this.#detach();
    this.#board.remove();
    for (const name of ["deal", "moves"]) delete this.#element.dataset[name];
  }

  showFailure() {
    speakAs(this.#board);
    const error = this.#error ?? new Failure(worded("start.not_downloaded"));
    const onAnotherSite = !this.#element.hasAttribute("page") && siteRoot;
    const blocked = error instanceof HostFailure;
    const frame = { address: `${siteRoot}embed.html` };
    let advice = "";
    if (onAnotherSite && blocked) advice = worded("start.use_a_frame", frame);
    else if (onAnotherSite && !siteRoot.startsWith(`${location.origin}/`)) {
      advice = worded("start.policy", frame);
    }
    this.#board.dataset.start = "error";
    this.#find(".start .cause").textContent = `${sentenceFor(error)} ${advice}`;
    this.#find(".start details").hidden = !this.isSpoilt;
    this.#find(".start pre").textContent = this.isSpoilt ? error.message : "";
  }

  #find = (selector) => this.#board.querySelector(selector);

  #detach() {
    if (this.#id !== null) this.#app.detach(this.#id);
    this.#id = null;
  }

  #preview() {
    this.#shown = JSON.stringify(requestOf(this.#element));
    this.#takeEarlyTaps();
    fitTable(this.#element, this.#board);
    if (showPreview(this.#element, this.#board)) loadCourts();
  }

  #noteTap({ target, detail: isByPointer }) {
    // As game/browser/input/table_focus.py does later: only a keyboard gets the focus ring.
    this.#find(".felt").toggleAttribute("data-by-pointer", isByPointer);
    const isOnCards = "preview" in this.#board.dataset;
    const isBareFelt = target.matches(".column");
    const onTable = isOnCards && !isBareFelt && target.closest(".card, .pile");
    const aim = onTable || target.closest(".bar [data-command]");
    if (!aim) return;
    this.#earlyTaps.push(aim);
    aim.toggleAttribute("data-tapped", true);
  }

  #takeEarlyTaps() {
    for (const aim of this.#board.querySelectorAll("[data-tapped]")) delete aim.dataset.tapped;
    return this.#earlyTaps.splice(0);
  }
}
