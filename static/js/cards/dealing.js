// Deals a number and lays out a line of moves, so that a board can show its cards before Python is
// up. It judges nothing: only the rules in game/rules say what is legal.
import { RANKS } from "./art.js";
import { isColumn, mistake } from "./games.js";
import {
  emptyHomeFor,
  emptyTable,
  faceDown,
  isCard,
  moveWords,
  parseMove,
  parsePosition,
  routeOf,
  turnedUp,
} from "./notation.js";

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
function shuffled(deal, deck) {
  const mix = (z, bits, factor) => BigInt.asUintN(64, (z ^ (z >> BigInt(bits))) * BigInt(factor));
  let state = BigInt(deal);
  for (let i = deck.length - 1; i > 0; i--) {
    state = BigInt.asUintN(64, state + BigInt("0x9E3779B97F4A7C15"));
    const output = mix(mix(mix(state, 30, "0xBF58476D1CE4E5B9"), 27, "0x94D049BB133111EB"), 31, 1);
    const j = Number(output % BigInt(i + 1));
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  return deck;
}

function shuffledAsMicrosoft(deal, pack) {
  const rest = [...RANKS].flatMap((rank) => pack.filter((card) => card[0] === rank).sort());
  let state = deal;
  return pack.map(() => {
    state = (214013 * state + 2531011) % 2 ** 31;
    const index = ((state >> 16) + (deal >= 2 ** 31 ? 0x8000 : 0)) % rest.length;
    const card = rest[index];
    rest[index] = rest.at(-1);
    rest.pop();
    return card;
  });
}

/** As `laid_out` in game/rules/dealing.py. */
export function dealt(game, deal) {
  const table = emptyTable(game);
  const { piles } = table;
  const { columns, foundations, reserve, cells, waste } = game;
  let deck = (game.shuffle ? shuffledAsMicrosoft : shuffled)(deal, [...game.pack]);
  const give = (name, count) => count && piles[name].push(...deck.splice(0, count));
  const isStarter = ([rank]) => foundations?.start === "aces" && rank === "A";
  const starters = deck.filter(isStarter);
  deck = deck.filter((card) => !isStarter(card));
  give("reserve", reserve?.cards);
  if (foundations?.start === "dealt card") starters.push(deck.shift());
  for (const card of starters) piles[emptyHomeFor(piles, card)].push(card);
  table.base = starters[0]?.[0] || "A";
  for (const heights of [columns.cards || game.places.map(() => 1), columns.more_cards || []]) {
    for (let row = 0; row < Math.max(...heights); row++) {
      for (const [index, height] of heights.entries()) give(index + 1, Number(row < height));
    }
  }
  for (let cell = 1; cell <= cells?.cards; cell++) give(`c${cell}`, 1);
  give("waste", waste?.cards);
  piles.stock?.push(...deck.reverse());
  for (const [index, height] of (columns.cards || []).entries()) {
    const laid = (code, depth) => (depth < height - columns.face_up ? faceDown(code) : code);
    piles[index + 1] = piles[index + 1].map(laid);
  }
  return withTopsUp(table);
}

function withTopsUp(table) {
  for (const pile of Object.values(table.piles)) pile.push(...pile.splice(-1).map(turnedUp));
  return table;
}

export function tableOf(game, { position, deal, rules }) {
  if (game.hasHouseRules || rules) throw mistake("position.house_rules");
  if (position) return withTopsUp(parsePosition(game, position));
  if (!deal) throw mistake("position.no_cards");
  if (dealNumber(deal)) return dealt(game, dealNumber(deal));
  throw mistake("position.not_a_deal", { deal });
}

/** The table before the first move and after each. Only the rules can tell which twin moves. */
export function tablesAlong(game, table, moves = "") {
  const tables = [table];
  const words = moveWords(moves);
  if (words.length > MOST_MOVES) throw mistake("position.too_many_moves", { most: MOST_MOVES });
  const hasTwins = new Set(game.pack).size < game.pack.length;
  for (const word of hasTwins || game.foundations?.whole_suits ? [] : words) {
    const next = structuredClone(tables.at(-1));
    if (word.toLowerCase() === "d" && game.stock) useStock(game, next.piles);
    else carry(game, next.piles, word);
    tables.push(withTopsUp(next));
  }
  return tables;
}

function useStock(game, piles) {
  const { stock, waste } = piles;
  if (!waste) for (const name of game.piles.filter(isColumn)) piles[name].push(...stock.splice(-1));
  else if (stock.length) waste.push(...stock.splice(-(game.stock.turn || 1)).reverse());
  else stock.push(...waste.splice(0).reverse());
}

function carry(game, piles, word) {
  const move = parseMove(word);
  const { from, to } = move ? routeOf(piles, move) : {};
  if (!from || !to) throw mistake("position.impossible_move", { word });
  const source = piles[from];
  const carried = source.splice(source.indexOf(move.card));
  if (isCard(move.to)) piles.discard.push(piles[to].pop(), ...carried);
  else piles[to].push(...carried);
  if (game.columns.refill && isColumn(from) && !source.length) {
    source.push(...piles.reserve.splice(-1));
  }
}
