// Takes down the moves that the writer plays on a board, with a field for a comment on each.
import { COLUMNS, parseMove } from "../cards/notation.js";
import { make } from "../dom.js";
import { shortName } from "./parts.js";

export class LineEditor {
  #editor;
  #opening;
  #onChange;
  #board = null;
  #moves = [];
  /** Each row by the moves up to it, so that its comment is back if they are played again. */
  #rows = new Map();

  constructor(form, onChange) {
    this.#editor = form.querySelector(".line-editor");
    this.#opening = form.elements.start;
    this.#onChange = onChange;
    this.#list();
  }

  /** For the `moves` attribute. A comment cannot hold braces, so they become brackets. */
  get text() {
    if (!this.#moves.length) return "";
    const words = ["", ...this.#moves].flatMap((move, count) => {
      const typed = this.#row(count).querySelector("input").value.trim();
      return [move, typed && `{${typed.replaceAll("{", "(").replaceAll("}", ")")}}`];
    });
    return words.filter(Boolean).join(" ");
  }

  startFrom({ game, deal = "", position = "" }) {
    this.#board ??= this.#addBoard();
    for (const [name, value] of Object.entries({ game, deal, position })) {
      if (value) this.#board.setAttribute(name, value);
      else this.#board.removeAttribute(name);
    }
  }

  #addBoard() {
    const board = document.createElement("upcard-game");
    board.setAttribute("preview", "");
    board.setAttribute("prompt", "Play the moves here");
    new MutationObserver(() => this.#follow()).observe(board, { attributeFilter: ["data-moves"] });
    return this.#editor.querySelector(".recorder").appendChild(board);
  }

  #follow() {
    const played = this.#board.dataset.moves ?? "";
    if (played === this.#moves.join(" ")) return;
    this.#moves = played.match(/\S+/g) ?? [];
    this.#list();
    this.#onChange();
  }

  #list() {
    const counts = [...Array(this.#moves.length + 1).keys()];
    const opensAt = Math.min(Number(this.#opening.value), this.#moves.length);
    this.#editor.querySelector("ol").replaceChildren(...counts.map((count) => this.#row(count)));
    this.#opening.replaceChildren(
      ...counts.map((count) => new Option(count ? `Move ${count}` : "The start", count || "")),
    );
    this.#opening.selectedIndex = opensAt;
  }

  #row(count) {
    const key = this.#moves.slice(0, count).join(" ");
    if (!this.#rows.has(key)) {
      const title = count
        ? `${count}. ${inWords(this.#moves[count - 1])}`
        : "Before the first move";
      const comment = make("input", { placeholder: "Comment (optional)", autocomplete: "off" });
      this.#rows.set(key, make("li", {}, make("label", {}, make("span", {}, title), comment)));
    }
    return this.#rows.get(key);
  }
}

function inWords(word) {
  const move = parseMove(word);
  if (!move) return "The stock";
  if (move.to === "discard") return `Discard ${shortName(move.card)}`;
  const place = COLUMNS.includes(move.to) ? `column ${move.to}` : "its foundation";
  return `${shortName(move.card)} to ${place}`;
}
