// The card elements of one board, moved as game/browser/view/cards.py says. Each is a child of its
// pile, and the style sheet decides where it lies.
//
// This is JavaScript because a deal touches the DOM some 150 times, and from Python each of those
// is a call across languages. One call for the whole move saves about 5 ms.
import { isColumn, isFoundation } from "../cards/games.js";
import { cardName } from "../cards/words.js";
import { isMoving } from "./animation.js";
import { Celebration } from "./celebration.js";
import { layTable } from "./felt.js";
import { Flights } from "./flights.js";
import { depthOver, showHeights } from "./heights.js";

/** Of the cards that land on a squared pile together, only the top ones are seen to fly. */
const FLYING = 3;
/** But all of a finished suit flies off, one card after another. */
const WHOLE_SUIT = 13;
const SUIT_STAGGER_MS = 35;
/** How many cards under those may show: in a fan or a heap, or while others are in the air. */
const UNDER = { stock: 1, waste: 3, reserve: 2, discard: 6, foundation: 2 };
/** Deeper down, only one card in so many is drawn, to show the pile's thickness. */
const EDGE_EVERY = 5;

export class CardElements {
  #felt;
  #shape;
  #flights;
  #celebration;
  #piles = new Map();
  #topLayer = 0;

  /** The preview's cards, or those of an earlier stay in the page, are taken over. */
  constructor(root) {
    this.#felt = root.querySelector(".felt");
    this.#shape = root.querySelector(".card-shape").content.firstElementChild;
    this.#flights = new Flights(this.#felt);
    this.#celebration = new Celebration(root.querySelector(".board"));
    this.#findPiles();
  }

  /** `felt` is JSON, from game/ui/table/layout.py. The old piles go, with their cards. */
  layTable(felt) {
    const board = this.#felt.closest(".board");
    delete board.dataset.fit; // That was for the last game's position.
    layTable(board, JSON.parse(felt));
    this.#findPiles();
  }

  #findPiles() {
    this.#piles.clear();
    for (const element of this.#felt.querySelectorAll(".pile")) {
      const name = element.dataset.pile;
      const pile = { name, element, cards: [...element.querySelectorAll(".card")] };
      this.#piles.set(name, pile);
      for (const card of pile.cards) {
        introduce(card);
        this.#topLayer = Math.max(this.#topLayer, card.style.zIndex);
      }
      bury(element);
    }
  }

  /** As JSON: for each pile the codes of its cards, with null for one that is face down. */
  codes() {
    const codesOf = ({ name, cards }) => [name, cards.map((card) => card.dataset.card ?? null)];
    return JSON.stringify(Object.fromEntries([...this.#piles.values()].map(codesOf)));
  }

  at(pile, depth) {
    return this.#piles.get(pile).cards[depth];
  }

  depthOf(card) {
    return this.#piles.get(card.parentNode.dataset.pile).cards.indexOf(card);
  }

  /**
   * `change` is JSON. Its `heights` are the new ones of the piles that change, and its `flights`
   * are those of game/ui/table/picture.py. At a `pace` of 0 the cards jump. Returns whether they fly.
   */
  rearrange(change, pace) {
    const { heights, flights } = JSON.parse(change);
    const takesSuits = this.#felt.matches('[data-table~="whole-suits"] *');
    const flyingTo = (pile) => (takesSuits && isFoundation(pile) ? WHOLE_SUIT : FLYING);
    const moves = flights.map(([code, source, [pile, depth]]) => {
      const card = source ? this.at(...source) : this.#shape.cloneNode(true);
      const isSeen = isColumn(pile) || depth >= heights[pile] - flyingTo(pile);
      const wait = flyingTo(pile) === WHOLE_SUIT ? depth * SUIT_STAGGER_MS : 0;
      if (source && isSeen) this.#flights.takeOff(card, pace, turnOf(card, code, pile), wait);
      return { card, code, pile: this.#piles.get(pile) };
    });
    const changed = Object.entries(heights).map(([name, height]) => {
      const pile = this.#piles.get(name);
      const arriving = moves.filter((move) => move.pile === pile).length;
      for (const card of pile.cards.splice(height - arriving)) card.remove();
      return { pile, arriving };
    });
    for (const move of moves) this.#put(move);
    for (const { pile, arriving } of changed) {
      bury(pile.element, isMoving(pace) ? Math.min(arriving, flyingTo(pile.name)) : 0);
    }
    this.fit();
    return isMoving(pace);
  }

  /** Call this too when the kind of table changes, or the room for a message. */
  fit() {
    showHeights(this.#felt, this.#piles.values());
  }

  /** Shows the top card of each pile coming from the stock, or else from the table's middle. */
  deal(pace) {
    const stock = this.#piles.get("stock");
    for (const pile of this.#piles.values()) {
      const top = pile.cards.at(-1);
      if (top?.dataset.card && pile !== stock) {
        this.#flights.dealFrom(stock?.element ?? this.#felt, top, pace);
      }
    }
  }

  /** Ends a drag. A card that no move has taken glides back to its place. */
  letGo(card, pace) {
    if (card.style.transform) this.#flights.takeOff(card, pace);
    card.classList.remove("dragged");
    card.style.transform = "";
  }

  shake(card, pace) {
    this.#flights.shake(card, pace);
  }

  celebrate(isOn, pace) {
    this.#celebration.stop();
    if (isOn) this.#celebration.start(pace);
  }

  #put({ card, code, pile }) {
    if (code) Object.assign(card.dataset, { card: code, in: pile.name });
    else for (const name of ["card", "in"]) delete card.dataset[name];
    introduce(card);
    card.classList.remove("buried", "edge");
    // The card that moved last is on top of everything, as on a real table.
    card.style.cssText = `--depth:${depthOver(pile.element, pile.cards)};z-index:${++this.#topLayer}`;
    pile.element.append(card);
    pile.cards.push(card);
  }
}

function turnOf(card, code, pile) {
  if (card.hasAttribute("data-card")) return code ? null : "down";
  // Turning up ends with the card straight, which no card in the discards' heap is.
  return code && pile !== "discard" ? "up" : null;
}

/** A card in a column is a button. In any other pile, the pile's spot speaks for it. */
function introduce(card) {
  if (isColumn(card.dataset.in)) {
    card.setAttribute("role", "button");
    card.setAttribute("aria-label", cardName(card.dataset.card));
    card.tabIndex = -1;
  } else {
    for (const name of ["role", "aria-label", "tabindex"]) card.removeAttribute(name);
  }
}

/** Marks the cards of a squared pile that cannot be seen, so that cards.css need not draw them. */
export function bury(pile, inTheAir = 0) {
  const [name, cards] = [pile.dataset.pile, pile.querySelectorAll(".card")];
  if (isColumn(name)) return;
  const firstSeen = cards.length - inTheAir - (UNDER[name] ?? UNDER.foundation);
  for (const [depth, card] of cards.entries()) {
    card.classList.toggle("buried", depth < firstSeen && depth % EDGE_EVERY > 0);
    // In the discards' untidy heap, more than the edge may show.
    card.classList.toggle("edge", depth < firstSeen && name !== "discard");
  }
}
