// Deals a number and lays out a line of moves, so that a board can show its cards before Python is
// up. It judges nothing: only the rules in game/rules say what is legal.
import { RANKS, SUITS } from "./art.js";
import {
  COLUMNS,
  emptyTable,
  Mistake,
  moveWords,
  parseMove,
  parsePosition,
  quoted,
} from "./notation.js";

const RESERVE_SIZE = 13;
const MOST_MOVES = 5000;
const DIGIT = /\p{Nd}/u;

/** Every script has its digits in rows of ten, from zero up. */
function digitValue(digit) {
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(digit.codePointAt(0) - before - 1))) before++;
  return before % 10;
}

/** The usual ways of giving a deal. Python knows more, and for those this gives 0. */
export function dealNumber(text) {
  const today = new Date().toISOString().slice(0, 10);
  const typed = text
    .trim()
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/^#/, "")
    .replace(/^today$/i, today);
  const isNumber = /^(\d+|\d{1,3}([, ])\d{3}(\2\d{3})*)$/.test(typed);
  const isDate = new Date(typed).toJSON()?.slice(0, 10) === typed;
  const number = isNumber || isDate ? Number(typed.replace(/\D/g, "")) : 0;
  return number < 2 ** 32 ? number : 0;
}

/** As `shuffled` in game/cards.py. Old browsers must be able to read this, so it has no 1n. */
function shuffled(deal) {
  const deck = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  const mix = (z, bits, factor) => BigInt.asUintN(64, (z ^ (z >> BigInt(bits))) * BigInt(factor));
  let state = BigInt(deal);
  for (let i = 51; i > 0; i--) {
    state = BigInt.asUintN(64, state + BigInt("0x9E3779B97F4A7C15"));
    const output = mix(mix(mix(state, 30, "0xBF58476D1CE4E5B9"), 27, "0x94D049BB133111EB"), 31, 1);
    const j = Number(output % BigInt(i + 1));
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  return deck;
}

export function dealt(game, deal) {
  const table = emptyTable(game);
  const { piles } = table;
  let deck = shuffled(deal);
  if (piles.reserve) {
    const starters = game.aces_start ? deck.filter(([r]) => r === "A") : [deck[RESERVE_SIZE]];
    for (const card of starters) piles[`f${card[1]}`].push(card);
    table.base = starters[0][0];
    deck = deck.filter((card) => !starters.includes(card));
    piles.reserve = deck.splice(0, RESERVE_SIZE);
  }
  for (const column of COLUMNS) piles[column].push(deck.shift());
  piles.stock = deck.reverse();
  return table;
}

export function tableOf(game, { position, deal }) {
  if (position) return parsePosition(game, position);
  if (!deal) throw new Mistake("This needs a position, such as 7H / KH / 2C / -, or a deal.");
  if (dealNumber(deal)) return dealt(game, dealNumber(deal));
  throw new Mistake(`${quoted(deal)} is not a deal number, a date such as 2026-07-26, or today.`);
}

/** The table before the first move and after each. */
export function tablesAlong(game, table, moves = "") {
  const tables = [table];
  const words = moveWords(moves);
  if (words.length > MOST_MOVES) {
    throw new Mistake("There are more than 5,000 moves, which is too many.");
  }
  for (const word of words) {
    const next = structuredClone(tables.at(-1));
    if (word.toLowerCase() === "d") useStock(game, next.piles);
    else carry(game, next.piles, word);
    tables.push(next);
  }
  return tables;
}

function useStock(game, piles) {
  const { stock, waste } = piles;
  if (!waste) for (const column of COLUMNS) piles[column].push(...stock.splice(-1));
  else if (stock.length) waste.push(...stock.splice(-game.turn).reverse());
  else stock.push(...waste.splice(0).reverse());
}

function carry(game, piles, word) {
  const { card, to } = parseMove(word) || {};
  const from = Object.keys(piles).find((name) => piles[name].includes(card));
  if (!from || !piles[to]) throw new Mistake(`The move ${quoted(word)} cannot be made.`);
  const source = piles[from];
  piles[to].push(...source.splice(source.indexOf(card)));
  if (game.refills && COLUMNS.includes(from) && !source.length) {
    source.push(...piles.reserve.splice(-1));
  }
}
