// The rule sets, with the fields of game/rules/piles.py. game/publishing/games.py leaves out those
// that have their usual value, and gives a variant only what differs from its family's main game.

import games from "upcard:games";
import { spoken, worded } from "../messages.js";
import { RANKS, SUITS } from "./art.js";

/** Something that was typed cannot be used. The message is fit to show. */
export class Mistake extends Error {}

export const mistake = (message, values) => new Mistake(worded(message, values));

export const isColumn = (pile) => pile > 0;
export const isCell = (pile) => pile[0] === "c";
export const isFoundation = (pile) => pile[0] === "f";

const namesOfThose = (parts) => Object.keys(parts).filter((name) => parts[name]);
const numbered = (count, before = "") => Array.from({ length: count }, (_, n) => before + (n + 1));

/**
 * With no name, it is the first. Only Python knows what house rules change, so with those this is
 * the named rule set, with `hasHouseRules`.
 */
export function findGame(text = "") {
  const [named] = text.toLowerCase().split(/[,( ][\w-]+ ?=/);
  const asked = named
    .replace(/[,(]/g, "")
    .trim()
    .replace(/[\s_]+/g, "-");
  const exact = games.find(({ id }) => id === text);
  const found = exact || games.find(({ id, alias }) => [id, alias].includes(asked) || !asked);
  if (!found)
    throw mistake("position.no_game", { text, games: games.map(({ id, alias }) => alias || id) });
  const main = games.find(({ id }) => id === found.family);
  const game = { family: found.id, suits: SUITS, ...main, ...found };
  if (spoken) [game.name] = spoken.board.names[game.id];
  return { ...game, ...followingFrom(game), hasHouseRules: !exact && text.includes("=") };
}

function followingFrom({ columns, stock, waste, reserve, cells, discard, foundations, suits }) {
  const rows = (columns.picture || "").split("\n");
  const places = rows.flatMap((row, y) =>
    [...row].flatMap((mark, x) => (mark > " " ? [[x, y]] : [])),
  );
  const homes = [...(foundations ? suits : "")].sort().map((suit, index, all) => {
    const copy = index - all.indexOf(suit) + 1;
    return `f${suit}${copy > 1 ? copy : ""}`;
  });
  const singles = namesOfThose({ stock, waste, reserve });
  const piles = [
    ...singles,
    ...numbered(cells ? cells.number : 0, "c"),
    ...numbered(places.length || columns.cards.length),
    ...(discard ? ["discard"] : []),
    ...homes,
  ];
  const hasBase = foundations?.start === "dealt card";
  const others = { cells: cells?.number, foundations, pass: waste, base: hasBase };
  return {
    piles,
    places,
    parts: [...singles, ...namesOfThose(others)],
    pack: [...suits].flatMap((suit) => [...RANKS].map((rank) => rank + suit)),
    shown: Math.min(stock?.turn || 1, 3),
  };
}

/** Whether any card lies on this place. */
export function isCovered({ places }, piles, name) {
  const [x, row] = places[name - 1] || [];
  return places.some(([at, y], n) => y === row + 1 && Math.abs(at - x) <= 1 && piles[n + 1].length);
}
