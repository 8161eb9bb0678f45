// A diagram in words, for those who cannot see it.
import { RANKS, SUITS } from "./art.js";
import { COLUMNS, FACE_DOWN } from "./notation.js";

const RANK_NAMES = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split(" ");
const SUIT_NAMES = ["Clubs", "Diamonds", "Hearts", "Spades"];
const PILE_NAMES = { stock: "Stock", waste: "Waste", reserve: "Reserve", discard: "Discard pile" };

const suitName = (suit) => SUIT_NAMES[SUITS.indexOf(suit)];

export function cardName(code) {
  if (code === FACE_DOWN) return "a face-down card";
  return `${RANK_NAMES[RANKS.indexOf(code[0])]} of ${suitName(code[1])}`;
}

export function pileName(name) {
  if (COLUMNS.includes(name)) return `Column ${name}`;
  return PILE_NAMES[name] || `${suitName(name[1])} foundation`;
}

function contents(name, cards, fan) {
  const isColumn = COLUMNS.includes(name);
  if (!cards.length) return isColumn ? "a gap" : "empty";
  const shown = isColumn ? cards : cards.slice(name === "waste" ? -fan : -1);
  const names = shown.map(cardName).join(", then ");
  if (cards.length === 1) return names;
  if (isColumn) return `${names} on top`;
  return `${cards.length} cards, ${name === "stock" ? "face down" : `with ${names} on top`}`;
}

/** `piles` holds only those that are drawn. */
export function describe(game, piles, { rings, arrows }) {
  const nameOf = (mark) => (mark in piles ? pileName(mark) : cardName(mark));
  const drawn = game.piles.filter((name) => name in piles);
  return [
    `A position in ${game.name}`,
    ...drawn.map((name) => `${pileName(name)}: ${contents(name, piles[name], game.shown)}`),
    ...(rings.length ? [`Highlighted: ${rings.map(nameOf).join(", ")}`] : []),
    ...arrows.map(({ card, to }) => `An arrow leads from the ${cardName(card)} to ${pileName(to)}`),
  ]
    .map((sentence) => `${sentence}.`)
    .join(" ");
}
