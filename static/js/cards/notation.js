// Reads games, cards and positions as game/notation.py and game/rules/positions.py do, so that they
// can be drawn without Python. tests/tools/test_still_cards.py holds the two to the same results.
import { worded } from "../messages.js";
import { RANKS, SUITS } from "./art.js";
import { isCell, isColumn, isFoundation, mistake } from "./games.js";

export const FACE_DOWN = "??";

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
    .replace(/10(?=[CDHS]|$)/, "T");

export const isCard = (code) => /^[A2-9TJQK][CDHS]$/.test(code);

/** A card that is named but face down keeps its brackets, as in "[9C]". */
export const faceDown = (code) => `[${code}]`;
export const turnedUp = (code) => code.replace(/[[\]]/g, "");

function parseCards(text = "") {
  return text.split(/\[([^[\]]*)\]/).flatMap((piece, index) =>
    wordsOf(piece).map((word) => {
      if (/^\?\??$/.test(word)) return FACE_DOWN;
      if (!isCard(canonical(word))) throw mistake("position.not_a_card", { word });
      return index % 2 ? faceDown(canonical(word)) : canonical(word);
    }),
  );
}

const parsePile = (text) => (canonical(text).trim() === "-" ? [] : parseCards(text));

/** A table has `piles`, each with its bottom card first, and the `base` rank of its foundations. */
export function emptyTable(game) {
  return { piles: Object.fromEntries(game.piles.map((name) => [name, []])), base: "A" };
}

export function parsePosition(game, text) {
  const pieces = visible(text).replace(/:/g, " ").split(";");
  const [first = "", ...others] = pieces.filter((part) => wordsOf(part).length);
  const [columns, wanted] = [first.split("/"), game.piles.filter(isColumn).length];
  if (columns.length !== wanted) {
    throw mistake("position.columns", { game: game.name, wanted, given: columns.length });
  }
  const { base = "A", pass = "1", cells = "", foundations, ...singles } = namedParts(game, others);
  const table = { ...emptyTable(game), base: canonical(base) };
  const { piles } = table;
  if (!isCard(`${table.base}C`)) throw mistake("position.base", { text: table.base });
  const passes = game.stock?.passes ?? 1;
  if (!/^\d+$/.test(pass) || pass < 1 || Number(pass) > (passes || pass)) {
    throw mistake("position.pass", { text: pass, count: passes });
  }
  for (const [index, column] of columns.entries()) piles[index + 1] = parsePile(column);
  for (const [name, cards] of Object.entries(singles)) piles[name] = parseCards(cards);
  piles.stock?.reverse();
  for (const [index, cell] of wordsOf(cells).entries()) {
    if (!piles[`c${index + 1}`]) throw mistake("position.cells", { game: game.name, count: index });
    piles[`c${index + 1}`] = parsePile(cell);
  }
  fillFoundations(game, table, parseCards(foundations));
  refuseRepeats(game, Object.values(piles).flat().map(turnedUp));
  return table;
}

function namedParts(game, texts) {
  const parts = {};
  for (const text of texts) {
    const [label, ...words] = wordsOf(text.toLowerCase());
    if (!game.parts.includes(label)) {
      throw mistake("position.no_part", { game: game.name, label, parts: game.parts });
    }
    if (label in parts) throw mistake("position.part_twice", { label });
    parts[label] = words.join(" ");
  }
  return parts;
}

export const emptyHomeFor = (piles, [, suit]) =>
  Object.keys(piles).find((name) => name.startsWith(`f${suit}`) && !piles[name].length);

function fillFoundations(game, { piles, base }, tops) {
  const order = ranksFrom(base);
  for (const top of tops) {
    const home = emptyHomeFor(piles, top);
    if (!home) throw mistake("position.foundations");
    piles[home] = order.slice(0, order.indexOf(top[0]) + 1).map((rank) => rank + top[1]);
  }
  for (const name of game.foundations?.start === "aces" ? game.piles.filter(isFoundation) : []) {
    piles[name][0] = `A${name[1]}`;
  }
}

export const copiesOf = (code, cards) => cards.filter((card) => card === code).length;

function refuseRepeats({ pack }, cards) {
  const code = cards.filter(isCard).find((card) => copiesOf(card, cards) > copiesOf(card, pack));
  if (code) throw mistake("position.too_many", { code, count: copiesOf(code, pack) });
}

export const ranksFrom = (base) => [...RANKS, ...RANKS].slice(RANKS.indexOf(base)).slice(0, 13);

/** A move such as 7H-x or 2:7H-10, as its `source`, `card` and `to`. Null for any other word. */
export function parseMove(word) {
  const [, source = "", first = "", second] = word.match(/^(?:(\w+):)?(.+)[-–—‑−](.+)$/) || [];
  const card = canonical(first);
  const to = /^(\d\d?|c\d?|[xf])$/i.test(second) ? second.toLowerCase() : canonical(second || "");
  return isCard(card) && (to === to.toLowerCase() || isCard(to))
    ? { source: source.toLowerCase(), card, to }
    : null;
}

/** The `from` and `to` piles of a move. One that cannot be found is undefined. */
export function routeOf(piles, { source, card, to }) {
  const names = Object.keys(piles);
  const holding = (code) => names.filter((name) => piles[name].includes(code));
  const targets = {
    x: piles.discard ? ["discard"] : names.some(isFoundation) ? [] : ["waste"],
    f: [`f${card[1]}`],
    c: names.filter((name) => isCell(name) && !piles[name].length),
  };
  return {
    from: holding(card).find(
      (name) => !source || source === (isColumn(name) || isCell(name) ? name : name[0]),
    ),
    to: (targets[to] || (isCard(to) ? holding(to) : [to])).find((name) => piles[name]),
  };
}

/** Says what in a position could not have come about by the rules. */
export function* breaches(game, { piles, base }) {
  const columns = game.piles.filter(isColumn).map((name) => piles[name].filter(isCard));
  const [size, width] = [piles.stock?.length, columns.length];
  if (!game.waste && size % width && size % width !== game.stock.odd) {
    yield worded("position.stock_size", { width, size });
  }
  const height = ([rank]) => ranksFrom(base).indexOf(rank);
  const isRed = ([, suit]) => "DH".includes(suit);
  const suits = (a, b) =>
    ({
      "in suit": a[1] === b[1],
      "in colour": isRed(a) === isRed(b),
      "alternating colours": isRed(a) !== isRed(b),
    })[game.columns.runs] ?? true;
  for (const column of game.columns.runs ? columns : []) {
    for (const [depth, over] of column.slice(1).entries()) {
      const under = column[depth];
      const builds = height(under) === height(over) + 1 && suits(under, over);
      if (!builds) yield worded("position.not_built", { game: game.name, over, under });
    }
  }
}
