// What can be highlighted: a tick box for each pile and each card in view, and a diagram's arrow.
import { COLUMNS, FACE_DOWN, FOUNDATIONS, isCard, parseMove } from "../cards/notation.js";
import { cardName, pileName } from "../cards/words.js";
import { make } from "../dom.js";
import { offerOptions } from "./fields.js";
import { moveInWords } from "./wording.js";

export class Marks {
  #fields;
  #ticks;
  /** Words of `mark`. One whose card leaves the table is back when the card is. */
  #wanted = new Set();

  constructor(form) {
    this.#fields = form.elements;
    this.#ticks = form.querySelector(".ticks");
    this.#ticks.addEventListener("input", ({ target: { checked, value } }) => {
      if (checked) this.#wanted.add(value);
      else this.#wanted.delete(value);
    });
  }

  get work() {
    return [...this.#wanted];
  }

  set work(words) {
    this.#wanted = new Set(words.map(String));
    this.#ticks.replaceChildren();
    this.#ticks.closest("details").open = words.length > 0;
  }

  get ticked() {
    return [...this.#ticks.querySelectorAll(":checked")].map((box) => box.value).join(" ");
  }

  /** As a word of `mark`, or "" if there is none. */
  get arrow() {
    const card = this.#fields["arrow-from"].value;
    return card && `${card}-${this.#fields["arrow-to"].value}`;
  }

  /** `piles` has only those that will be drawn, with the cards that a mark may name. */
  offer(piles) {
    const tops = ["waste", "reserve"].flatMap((pile) => piles[pile]?.slice(-1) ?? []);
    const cards = [...COLUMNS.flatMap((pile) => piles[pile]), ...tops].filter(
      (card) => card !== FACE_DOWN,
    );
    // A snippet that was written by hand may also mark a covered card, or several moves.
    const others = this.work.filter((word) => {
      const { card, to } = parseMove(word) ?? { card: word, to: COLUMNS[0] };
      return to in piles && Object.values(piles).flat().includes(card);
    });
    this.#offerTicks([...new Set([...cards, ...Object.keys(piles), ...others])]);

    const targets = COLUMNS.map((column) => [column, pileName(column)]);
    if (piles.discard) targets.push(["x", "The discard pile"]);
    if (piles[FOUNDATIONS[0]]) targets.push(["f", "Its foundation"]);
    const sources = cards.map((card) => [card, cardName(card)]);
    offerOptions(this.#fields["arrow-from"], [["", "No card"], ...sources]);
    offerOptions(this.#fields["arrow-to"], targets);
  }

  #offerTicks(words) {
    const offered = [...this.#ticks.querySelectorAll("input")].map((box) => box.value);
    if (String(offered) === String(words)) return; // They keep the focus.
    const box = (value) =>
      make("input", { type: "checkbox", name: "mark", value, checked: this.#wanted.has(value) });
    this.#ticks.replaceChildren(...words.map((word) => make("label", {}, box(word), nameOf(word))));
  }
}

function nameOf(word) {
  if (isCard(word)) return cardName(word);
  return parseMove(word) ? moveInWords(word) : pileName(word);
}
