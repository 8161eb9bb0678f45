// Sets up a position by tapping cards. The form's `position` field holds it, as text.

import samples from "upcard:samples";
import { ignoreRepeats } from "../board/stray-taps.js";
import { RANKS, SUITS } from "../cards/art.js";
import { dealt } from "../cards/dealing.js";
import { asSeen } from "../cards/diagram.js";
import { isCell, isColumn, isFoundation, Mistake } from "../cards/games.js";
import {
  copiesOf,
  emptyTable,
  FACE_DOWN,
  parsePosition,
  ranksFrom,
  turnedUp,
} from "../cards/notation.js";
import { cardName, pileName } from "../cards/words.js";
import { make } from "../dom.js";
import { cardButton } from "./parts.js";

const PACK = [...[...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit)), FACE_DOWN];
const MOST_ROWS_IN_VIEW = 8;
const ORDERS = { stock: "next card first", waste: "top card last", reserve: "top card last" };
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

export class PositionEditor {
  #fields;
  #find;
  #onChange;
  #game;
  /** The cards of each pile, in the order in which a position writes them. */
  #piles;
  #chosen = "1";

  constructor(form, onChange) {
    const editor = form.querySelector(".position-editor");
    this.#fields = form.elements;
    this.#find = (selector) => editor.querySelector(selector);
    this.#onChange = onChange;
    const pack = this.#find(".pack");
    pack.append(...PACK.map((code) => cardButton(code, cardName(code))));
    pack.lastChild.dataset.face = "Face down";
    pack.lastChild.setAttribute("aria-label", "Face down card");
    for (const button of pack.children) button.tabIndex = button === pack.firstChild ? 0 : -1;
    pack.addEventListener("click", ({ target }) => target.value && this.#add(target.value));
    pack.addEventListener("keydown", moveInPack);
    this.#find(".clear").addEventListener("click", () => {
      for (const cards of Object.values(this.#piles)) cards.length = 0;
      this.#write("The table is clear.");
    });
    // The next card of a pile slides under the finger, and so may the pack as a pile grows.
    editor.addEventListener("click", (click) => {
      if (click.target.matches("button")) ignoreRepeats({ click, button: click.target }, form);
    });
    for (const name of ["pass", "base"]) {
      this.#fields[name].addEventListener("input", () => this.#write(""));
    }
  }

  /** All else is in the form's fields. */
  get work() {
    return this.#chosen;
  }

  set work(pile) {
    this.#chosen = pile;
    this.#say("");
  }

  /** Follows the game and the text. While the text cannot be read, the piles stay as they were. */
  show(game) {
    const { position, base, pass } = this.#fields;
    const isSample = [this.#game, game].some((each) => each && sampleOf(each) === position.value);
    const isFirstSample = Object.values(samples).includes(position.value);
    if (isSample || isFirstSample || (!position.value && game.id !== this.#game?.id)) {
      position.value = sampleOf(game);
    }
    try {
      const table = position.value.trim() ? parsePosition(game, position.value) : emptyTable(game);
      this.#piles = writtenPiles(game, table);
      base.value = table.base;
      pass.value = position.value.match(/pass[\s:]+(\d+)/i)?.[1] ?? 1;
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      if (game.id !== this.#game?.id) {
        this.#piles = writtenPiles(game, emptyTable(game));
        base.value = "A";
      }
    }
    this.#game = game;
    if (!(this.#chosen in this.#piles)) this.#chosen = "1";
    base.parentElement.hidden = !game.parts.includes("base");
    pass.max = (game.stock?.passes ?? 1) || "";
    pass.parentElement.hidden = pass.max === "1";
    this.#draw();
  }

  #draw() {
    const holder = this.#find(".piles");
    const hadFocus = holder.contains(document.activeElement);
    holder.replaceChildren(...Object.keys(this.#piles).map((pile) => this.#row(pile)));
    holder.classList.toggle("many", holder.children.length > MOST_ROWS_IN_VIEW);
    if (hadFocus) holder.querySelector(":checked").focus({ preventScroll: true });
    for (const button of this.#find(".pack").children) {
      button.classList.toggle(
        "used",
        button.value !== FACE_DOWN && !this.#spareCopies(button.value),
      );
    }
  }

  #titleOf(pile) {
    return pile === "foundations" ? "Foundations" : pileName(this.#game, pile);
  }

  #orderOf(pile) {
    const [, row] = this.#game.places[pile - 1] ?? [];
    if (row !== undefined) return `row ${row + 1}`;
    if (isColumn(pile)) return "top card last";
    return ORDERS[pile] ?? (isCell(pile) ? "one card" : "top cards");
  }

  /** How many more of this card the pack has. It is less than none if the table has too many. */
  #spareCopies(code) {
    const under = (this.#piles.foundations ?? []).map((top) => this.#under(top));
    const used = [...Object.values(this.#piles), ...under].flat().map(turnedUp);
    return copiesOf(code, this.#game.pack) - copiesOf(code, used);
  }

  #row(pile) {
    const choice = make("input", { type: "radio", name: "pile", checked: pile === this.#chosen });
    choice.addEventListener("input", () => {
      this.#chosen = pile;
    });
    const order = this.#orderOf(pile);
    const label = make("label", {}, choice, this.#titleOf(pile), make("small", {}, order));
    const cards = this.#piles[pile].map((code, index) => {
      const button = cardButton(code[0] === "[" ? FACE_DOWN : code, `Take off ${cardName(code)}`);
      button.addEventListener("click", () => {
        this.#chosen = pile;
        if (this.#staysHome(code)) return;
        this.#piles[pile].splice(
          index,
          1,
          ...(pile === "foundations" ? this.#under(code).slice(-1) : []),
        );
        this.#write(`${cardName(code)} taken off.`);
      });
      return button;
    });
    return make("div", {}, label, make("div", {}, ...cards));
  }

  /** A card that the pack has no more of moves. A foundation takes all those under its top too. */
  #add(code) {
    const [chosen, piles] = [this.#chosen, this.#piles];
    const free = (card) => this.#spareCopies(card) < 1 && this.#takeOff(card);
    let more = "";
    if (code !== FACE_DOWN && !this.#game.pack.includes(code)) {
      return this.#say(`${this.#game.name} has no ${cardName(code)}.`);
    }
    if (chosen === "foundations") {
      if (code === FACE_DOWN) return this.#say("A foundation’s cards are face up.");
      const ofSuit = piles.foundations.filter((top) => top[1] === code[1]);
      if (ofSuit.length === copiesOf(code, this.#game.pack)) {
        piles.foundations.splice(piles.foundations.indexOf(ofSuit[0]), 1);
      }
      const gathered = this.#under(code).filter(free);
      if (gathered.length) more = `, with the ${gathered.map(cardName).join(" and the ")} under it`;
    } else if (this.#spareCopies(code) < 1 && this.#staysHome(code)) {
      return;
    }
    if (code !== FACE_DOWN && free(code) === "from under others") {
      more = ". The cards that lay on it are off the table";
    }
    if (isCell(chosen) || this.#game.places[chosen - 1]) piles[chosen] = [];
    piles[chosen].push(code);
    this.#write(`${cardName(code)} added to ${this.#titleOf(chosen)}${more}.`);
  }

  /** Takes off one copy, and says from where. A foundation that held it ends just below it. */
  #takeOff(code) {
    for (const [pile, cards] of Object.entries(this.#piles)) {
      const isHome = pile === "foundations";
      const holds = (card) =>
        turnedUp(card) === code || (isHome && this.#under(card).includes(code));
      const at = cards.findIndex(holds);
      if (at < 0) continue;
      const [top] = cards.splice(at, 1, ...(isHome ? this.#under(code).slice(-1) : []));
      return turnedUp(top) === code ? "from its pile" : "from under others";
    }
    return null;
  }

  /** The cards that lie under this one on a foundation. */
  #under([top, suit]) {
    const order = ranksFrom(this.#fields.base.value);
    return order.slice(0, order.indexOf(top)).map((rank) => rank + suit);
  }

  /** If the card cannot leave its foundation, this says so. */
  #staysHome([rank]) {
    const stays = rank === "A" && this.#game.foundations?.start === "aces";
    if (stays) this.#say(`In ${this.#game.name}, the Aces stay on their foundations.`);
    return stays;
  }

  #write(news) {
    const { position, base, pass } = this.#fields;
    position.value = textOf(this.#game, this.#piles, {
      pass: pass.value > 1 && pass.value,
      base: base.value,
    });
    this.#say(news);
    this.#onChange();
  }

  #say(news) {
    this.#find("[role=status]").textContent = news.replace(/^./, (first) => first.toUpperCase());
  }
}

function writtenPiles(game, { piles }) {
  const spread = [...game.piles.filter(isColumn), ...game.piles.filter(isCell)];
  const singles = game.piles.filter((pile) => pile in ORDERS);
  const written = Object.fromEntries(
    [...spread, ...singles].map((pile) => [pile, [...piles[pile]]]),
  );
  written.stock?.reverse();
  if (game.foundations) {
    written.foundations = game.piles.filter(isFoundation).flatMap((pile) => piles[pile].slice(-1));
  }
  return written;
}

function textOf(game, piles, others) {
  const listed = (isMeant, between) =>
    game.piles
      .filter(isMeant)
      .map((pile) => piles[pile].join(" ") || "-")
      .join(between);
  const values = Object.entries(piles).map(([pile, cards]) => [pile, cards.join(" ")]);
  const parts = {
    ...Object.fromEntries(values),
    cells: listed(isCell, " ").replace(/[- ]+$/, ""),
    ...others,
  };
  const given = game.parts.filter((part) => parts[part]).map((part) => `${part} ${parts[part]}`);
  return [listed(isColumn, " / "), ...given].join("; ");
}

/** A position to start from. Without one of its own, a game has its first deal, as it is seen. */
function sampleOf(game) {
  const table = dealt(game, 1);
  const seen = writtenPiles(game, { piles: asSeen(game, table) });
  return samples[game.family] ?? textOf(game, seen, { base: table.base });
}

/** The pack is one stop for Tab. Left and right go by rank, and up and down by suit. */
function moveInPack(event) {
  const buttons = [...event.currentTarget.children];
  const next = buttons[buttons.indexOf(event.target) + KEY_STEPS[event.key]];
  if (!next) return;
  event.preventDefault();
  for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
  next.focus();
}
