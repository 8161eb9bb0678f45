// Sets up a position by tapping cards. The form's `position` field holds it, as text.

import { ignoreRepeats } from "../board/stray-taps.js";
import { RANKS, SUITS } from "../cards/art.js";
import {
  COLUMNS,
  emptyTable,
  FACE_DOWN,
  FOUNDATIONS,
  Mistake,
  parsePosition,
  ranksFrom,
  wordsOf,
} from "../cards/notation.js";
import { cardName, pileName } from "../cards/words.js";
import { make } from "../dom.js";
import { cardButton } from "./parts.js";

const SAMPLES = {
  columns: "5S 9C / KD AS / 4D / KC",
  foundations: "KH / QS / KS / KD; stock QH JS; reserve JH; foundations KC QD TH TS",
};
const PACK = [...[...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit)), FACE_DOWN];
const ORDERS = { stock: "next card first", waste: "top card last", reserve: "top card last" };
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

const titleOf = (pile) => (pile === "foundations" ? "Foundations" : pileName(pile));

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
    for (const name of ["last-pass", "base"]) {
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
    const { position, base, "last-pass": lastPass } = this.#fields;
    const isSample = Object.values(SAMPLES).includes(position.value);
    if (isSample || (!position.value && game.id !== this.#game?.id)) {
      position.value = SAMPLES[game.parts.includes("foundations") ? "foundations" : "columns"];
    }
    try {
      const table = position.value.trim() ? parsePosition(game, position.value) : emptyTable(game);
      this.#piles = writtenPiles(game, table);
      base.value = table.base;
      lastPass.checked = /pass[\s:]+[2-9]/i.test(position.value);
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
    lastPass.parentElement.hidden = !game.parts.includes("pass");
    this.#draw();
  }

  #draw() {
    const holder = this.#find(".piles");
    const hadFocus = holder.contains(document.activeElement);
    holder.replaceChildren(...Object.keys(this.#piles).map((pile) => this.#row(pile)));
    if (hadFocus) holder.querySelector(":checked").focus({ preventScroll: true });
    const under = (this.#piles.foundations ?? []).map((top) => this.#under(top));
    const used = [...Object.values(this.#piles), ...under].flat();
    for (const button of this.#find(".pack").children) {
      button.classList.toggle("used", button.value !== FACE_DOWN && used.includes(button.value));
    }
  }

  #row(pile) {
    const choice = make("input", { type: "radio", name: "pile", checked: pile === this.#chosen });
    choice.addEventListener("input", () => {
      this.#chosen = pile;
    });
    const order = ORDERS[pile] ?? (COLUMNS.includes(pile) ? "top card last" : "top cards");
    const label = make("label", {}, choice, titleOf(pile), make("small", {}, order));
    const cards = this.#piles[pile].map((code, index) => {
      const button = cardButton(code, `Take off ${cardName(code)}`);
      button.addEventListener("click", () => {
        this.#chosen = pile;
        if (this.#staysHome(code)) return;
        if (code === FACE_DOWN) this.#piles[pile].splice(index, 1);
        else this.#takeOff(code);
        this.#write(`${cardName(code)} taken off.`);
      });
      return button;
    });
    return make("div", {}, label, make("div", {}, ...cards));
  }

  /** A card that is on the table already moves. A foundation takes all those under its top too. */
  #add(code) {
    const chosen = this.#chosen;
    let more = "";
    if (chosen === "foundations") {
      if (code === FACE_DOWN) return this.#say("A foundation’s cards are face up.");
      this.#piles.foundations = this.#piles.foundations.filter((top) => top[1] !== code[1]);
      const gathered = this.#under(code).filter((card) => this.#takeOff(card));
      if (gathered.length) more = `, with the ${gathered.map(cardName).join(" and the ")} under it`;
    } else if (this.#staysHome(code)) {
      return;
    } else if (this.#piles.foundations?.some((top) => this.#under(top).includes(code))) {
      more = ". The cards that lay on it are off the table";
    }
    if (code !== FACE_DOWN) this.#takeOff(code);
    this.#piles[chosen].push(code);
    this.#write(`${cardName(code)} added to ${titleOf(chosen)}${more}.`);
  }

  /** Says whether the card was on the table. A foundation that held it ends just below it. */
  #takeOff(code) {
    const before = JSON.stringify(this.#piles);
    for (const [pile, cards] of Object.entries(this.#piles)) {
      this.#piles[pile] = cards.flatMap((card) => {
        if (pile !== "foundations") return card === code ? [] : card;
        return [...this.#under(card), card].includes(code) ? this.#under(code).slice(-1) : card;
      });
    }
    return JSON.stringify(this.#piles) !== before;
  }

  /** The cards that lie under this one on a foundation. */
  #under([top, suit]) {
    const order = ranksFrom(this.#fields.base.value);
    return order.slice(0, order.indexOf(top)).map((rank) => rank + suit);
  }

  /** If the card cannot leave its foundation, this says so. */
  #staysHome([rank]) {
    const stays = rank === "A" && this.#game.aces_start;
    if (stays) this.#say(`In ${this.#game.name}, the Aces stay on their foundations.`);
    return stays;
  }

  #write(news) {
    const { position, base, "last-pass": lastPass } = this.#fields;
    const values = Object.entries(this.#piles).map(([pile, cards]) => [pile, cards.join(" ")]);
    const parts = { ...Object.fromEntries(values), pass: lastPass.checked && 2, base: base.value };
    position.value = [
      COLUMNS.map((column) => parts[column] || "-").join(" / "),
      ...wordsOf(this.#game.parts)
        .filter((part) => parts[part])
        .map((part) => `${part} ${parts[part]}`),
    ].join("; ");
    this.#say(news);
    this.#onChange();
  }

  #say(news) {
    this.#find("[role=status]").textContent = news.replace(/^./, (first) => first.toUpperCase());
  }
}

function writtenPiles(game, { piles }) {
  const written = Object.fromEntries(COLUMNS.map((column) => [column, piles[column]]));
  written.stock = [...piles.stock].reverse();
  if (!game.parts.includes("foundations")) return written;
  const tops = FOUNDATIONS.flatMap((pile) => piles[pile].slice(-1));
  return { ...written, waste: piles.waste, reserve: piles.reserve, foundations: tops };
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
