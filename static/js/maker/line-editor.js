// Lists the moves that the writer plays on a board, with a field for a comment on each.

import { ignoreRepeats } from "../board/stray-taps.js";
import { make } from "../dom.js";
import { illegalMoves } from "./check.js";
import { Line } from "./line.js";
import { shortName } from "./parts.js";
import { Recorder } from "./recorder.js";
import { moveInWords } from "./wording.js";

const movesOf = (steps) => steps.map(({ move }) => move);

export class LineEditor {
  #form;
  #find;
  #onChange;
  #recorder;
  #line = new Line();
  #rows = new WeakMap();
  /** The cards and moves that were last put to the rules, as JSON. */
  #judged;
  /** The step that the writer has just played, after which the board should stay. */
  #justPlayed;

  constructor(form, onChange) {
    this.#form = form;
    this.#find = (selector) => form.querySelector(`.line-editor ${selector}`);
    this.#onChange = onChange;
    this.#recorder = new Recorder(this.#find(".recorder"), (moves, undoesTheRest) => {
      const rest = this.#line.beginWith(moves);
      if (undoesTheRest) this.#line.remove(rest);
      this.#justPlayed = this.#line.playable[moves.length - 1];
      this.#changed();
    });
    form.elements.start.addEventListener("input", ({ target }) => {
      this.#line.opensAfter = this.#line.playable[target.value - 1];
    });
    this.#find(".remove-all").addEventListener("click", (click) => {
      this.#remove(this.#line.steps, click);
    });
  }

  get work() {
    return this.#line.work;
  }

  set work(work) {
    this.#line = new Line(work);
    this.#judged = null;
    this.#list();
  }

  get text() {
    return this.#line.text;
  }

  get hasMoves() {
    return this.#line.steps.length > 0;
  }

  /** For the verdict, since the list may be out of sight. */
  get warning() {
    const count = this.#line.steps.length - this.#line.playable.length;
    const which = count > 1 ? `${count} of your moves are` : "One of your moves is";
    return count ? `${which} not allowed with these cards, and so left out.` : "";
  }

  /** Sets aside the moves that these cards do not allow. Rejects if they are not a position. */
  async startFrom(start, signal) {
    const moves = movesOf(this.#line.steps);
    const question = JSON.stringify([start, moves]);
    if (question === this.#judged) return;
    this.#judged = null;
    try {
      this.#line.setAside(await illegalMoves(start, moves, signal));
    } catch (error) {
      if (!signal.aborted) this.#recorder.suspend();
      throw error;
    }
    this.#judged = question;
    const playable = movesOf(this.#line.playable);
    this.#recorder.show(start, playable, this.#line.placeOf(this.#justPlayed) || playable.length);
    this.#justPlayed = null;
    this.#list();
  }

  #remove(steps, click) {
    const focusAt = this.#line.steps.indexOf(steps[0]);
    this.#line.remove(steps);
    this.#changed();
    ignoreRepeats({ click, button: click.currentTarget }, this.#form);
    // Only for a keyboard: a finger would get the phone's own in its way.
    if (!click.detail) this.#find("ol").children[focusAt].querySelector("input").focus();
  }

  #changed() {
    this.#judged = null;
    this.#list();
    this.#onChange();
  }

  #list() {
    const line = this.#line;
    const list = this.#find("ol");
    let place = 0;
    const rows = [line.introduction, ...line.steps].map((step) => {
      const row = this.#row(step);
      const number = step.move && !step.isAside ? `${++place}. ` : "";
      const words = step.move ? moveInWords(step.move, shortName) : "Before the first move";
      const title = make(step.isAside ? "s" : "span", {}, number + words);
      const remark = step.isAside ? make("small", {}, " left out") : "";
      row.querySelector("span").replaceChildren(title, remark);
      return row;
    });
    // A row that stays is not moved, or a comment that is being typed would lose the focus.
    const staying = new Set(rows);
    for (const row of [...list.children]) if (!staying.has(row)) row.remove();
    for (const [index, row] of rows.entries()) {
      if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
    }
    this.#find(".aside-note").hidden = place === line.steps.length;
    this.#find(".remove-all").hidden = !line.steps.length;
    const opening = this.#form.elements.start;
    const moves = line.playable.map((_, index) => new Option(`Move ${index + 1}`, index + 1));
    opening.replaceChildren(new Option("The start", 0), ...moves);
    opening.selectedIndex = line.placeOf(line.opensAfter);
  }

  #row(step) {
    if (!this.#rows.has(step)) {
      const comment = make("input", { placeholder: "Comment (optional)", value: step.comment });
      comment.addEventListener("input", () => {
        step.comment = comment.value;
      });
      const row = make("li", {}, make("label", {}, make("span"), comment));
      if (step.move) {
        const button = make("button", { type: "button", title: "Remove this move" }, "×");
        button.setAttribute("aria-label", `Remove the move: ${moveInWords(step.move)}`);
        button.addEventListener("click", (click) => this.#remove([step], click));
        row.append(button);
      }
      this.#rows.set(step, row);
    }
    return this.#rows.get(step);
  }
}
