// Reads games, cards and positions as game/notation.py and game/rules/positions.py do, so that they
// can be drawn without Python. tests/tools/test_still_cards.py holds the two to the same results.
import { games, piles as pilesOf } from "upcard:games";
import { RANKS, SUITS } from "./art.js";

/** Something that was typed cannot be used. The message is fit to show. */
export class Mistake extends Error {}

export const COLUMNS = ["1", "2", "3", "4"];
export const FOUNDATIONS = [...SUITS].map((suit) => `f${suit}`);
export const FACE_DOWN = "??";

export const quoted = (text) => `“${text.length > 30 ? `${text.slice(0, 30)}…` : text}”`;

const visible = (text) => text.replace(/\ufe0e|\ufe0f|\ufeff|\u200b/g, "");

export const wordsOf = (text) => visible(text).match(/[^\s,.]+/g) || [];

/** Without comments in braces, or the numbers that a book gives to moves. */
export const moveWords = (text) =>
  wordsOf(text.replace(/{[^{}]*}/g, " ").replace(/(^|[\s,.])\d+(\)|(?=\.))/g, " "));

/** Phones add a variation selector after a suit, and editors a longer dash. */
export const canonical = (word) =>
  word
    .replace(/[♣♦♥♠♧♢♡♤]/g, (symbol) => SUITS["♣♦♥♠♧♢♡♤".indexOf(symbol) % 4])
    .replace(/[–—‑−]/g, "-")
    .toUpperCase()
    .replace("10", "T");

export const isCard = (code) => /^[A2-9TJQK][CDHS]$/.test(code);

/** A rule set as tools/site/build.py describes it. With no name, it is the first. */
export function findGame(text = "") {
  const asked = text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
  const found = games.find(({ game }) => game === asked || !asked);
  if (!found) {
    const ids = games.map(({ game }) => game).join(", ");
    throw new Mistake(`There is no game ${quoted(text)}. The games are ${ids}.`);
  }
  const piles = wordsOf(pilesOf[found.family]);
  return { ...found, id: found.game, piles, shown: Number(found.fan || 1) };
}

function parseCards(text = "") {
  return wordsOf(text).map((word) => {
    if (/^\?\??$/.test(word)) return FACE_DOWN;
    if (isCard(canonical(word))) return canonical(word);
    throw new Mistake(`${quoted(word)} is not a card. Cards look like 7H, TS or AC.`);
  });
}

/** A table has `piles`, each with its bottom card first, and the `base` rank of its foundations. */
export function emptyTable(game) {
  return { piles: Object.fromEntries(game.piles.map((name) => [name, []])), base: "A" };
}

export function parsePosition(game, text) {
  const pieces = visible(text).replace(/:/g, " ").split(";");
  const [first = "", ...others] = pieces.filter((part) => wordsOf(part).length);
  const columns = first.split("/");
  if (columns.length !== 4) {
    const count = columns.length;
    throw new Mistake(`A position begins with four columns, as in 7H / KH / 2C / -, not ${count}.`);
  }
  const parts = namedParts(game, others);
  const table = emptyTable(game);
  for (const [index, column] of columns.entries()) {
    table.piles[index + 1] = canonical(column).trim() === "-" ? [] : parseCards(column);
  }
  table.piles.stock = parseCards(parts.stock).reverse();
  if (table.piles.waste) addAcmeParts(game, table, parts);
  const cards = Object.values(table.piles).flat();
  const repeat = cards.find((card, index) => card !== FACE_DOWN && cards.indexOf(card) < index);
  if (repeat) throw new Mistake(`${repeat} is there twice.`);
  return table;
}

function namedParts(game, texts) {
  const parts = {};
  for (const text of texts) {
    const [label, ...words] = wordsOf(text.toLowerCase());
    if (!wordsOf(game.parts).includes(label)) {
      throw new Mistake(
        `A position of ${game.name} has no part ${quoted(label)}, only: ${game.parts}.`,
      );
    }
    if (label in parts) throw new Mistake(`The position gives “${label}” twice.`);
    parts[label] = words.join(" ");
  }
  return parts;
}

function addAcmeParts(game, table, { base = "A", pass = "1", ...cards }) {
  table.base = canonical(base);
  if (!isCard(`${table.base}C`)) {
    throw new Mistake(`The base is a rank such as 7 or Q, not ${quoted(table.base)}.`);
  }
  if (!/^\d+$/.test(pass) || pass < 1 || Number(pass) > (game.passes || pass)) {
    throw new Mistake(`This game has no pass ${quoted(pass)}.`);
  }
  table.piles.waste = parseCards(cards.waste);
  table.piles.reserve = parseCards(cards.reserve);
  const tops = parseCards(cards.foundations);
  if (tops.includes(FACE_DOWN) || new Set(tops.map((top) => top[1])).size < tops.length) {
    throw new Mistake("Give only the top card of each foundation, one for each suit.");
  }
  const order = ranksFrom(table.base);
  for (const [rank, suit] of [...(game.aces_start ? parseCards("AC AD AH AS") : []), ...tops]) {
    table.piles[`f${suit}`] = order.slice(0, order.indexOf(rank) + 1).map((each) => each + suit);
  }
}

export const ranksFrom = (base) => [...RANKS, ...RANKS].slice(RANKS.indexOf(base)).slice(0, 13);

/** A move such as 7H-x, as its card and the pile that it goes to. Null for any other word. */
export function parseMove(word) {
  const [, card, to] = canonical(word).match(/^(..)-([1-4XF])$/) || [];
  if (!isCard(card)) return null;
  return { card, to: { X: "discard", F: `f${card[1]}` }[to] || to };
}

/** Says what in a position could not have come about by the rules. */
export function* breaches(game, { piles, base }) {
  const { length } = piles.stock;
  if (!piles.waste && length % 4) yield `The stock deals four at a time, but has ${length} cards.`;
  const height = ([rank]) => ranksFrom(base).indexOf(rank);
  const isRed = ([, suit]) => "DH".includes(suit);
  const suits = (a, b) => (game.in_suit ? a[1] === b[1] : isRed(a) !== isRed(b));
  for (const column of piles.waste ? COLUMNS.map((name) => piles[name].filter(isCard)) : []) {
    for (const [depth, over] of column.slice(1).entries()) {
      const under = column[depth];
      const builds = height(under) === height(over) + 1 && suits(under, over);
      if (!builds) yield `In ${game.name}, ${over} cannot lie on ${under}.`;
    }
  }
}
