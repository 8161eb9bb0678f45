// What can be highlighted: a tick box for each pile and each card in view, and a diagram's arrow.
import { isCell, isColumn, isFoundation } from "../cards/games.js";
import { isCard, parseMove, routeOf } from "../cards/notation.js";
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
  offer(game, piles) {
    const names = Object.keys(piles);
    const spread = names
      .filter((pile) => isColumn(pile) || isCell(pile))
      .flatMap((pile) => piles[pile]);
    const tops = ["waste", "reserve"].flatMap((pile) => piles[pile]?.slice(-1) ?? []);
    const cards = [...new Set([...spread, ...tops].filter(isCard))];
    // A snippet that was written by hand may also mark a covered card, or several moves.
    const others = this.work.filter((word) => {
      const { from, to } = routeOf(piles, parseMove(word) ?? { card: word, to: "1" });
      return from && to;
    });
    this.#offerTicks(game, [...new Set([...cards, ...names, ...others])]);

    const targets = names.filter(isColumn).map((column) => [column, pileName(game, column)]);
    if (game.discard) targets.push(["x", "The discard pile"]);
    if (game.waste?.takes) targets.push(["x", "The waste"]);
    if (names.some(isCell)) targets.push(["c", "A free cell"]);
    if (names.some(isFoundation)) targets.push(["f", "Its foundation"]);
    const sources = cards.map((card) => [card, cardName(card)]);
    offerOptions(this.#fields["arrow-from"], [["", "No card"], ...sources]);
    offerOptions(this.#fields["arrow-to"], targets);
  }

  #offerTicks(game, words) {
    const offered = [...this.#ticks.querySelectorAll("input")].map((box) => box.value);
    if (String(offered) === String(words)) return; // They keep the focus.
    const box = (value) =>
      make("input", { type: "checkbox", name: "mark", value, checked: this.#wanted.has(value) });
    this.#ticks.replaceChildren(
      ...words.map((word) => make("label", {}, box(word), nameOf(game, word))),
    );
  }
}

function nameOf(game, word) {
  if (isCard(word)) return cardName(word);
  return parseMove(word) ? moveInWords(word) : pileName(game, word);
}
