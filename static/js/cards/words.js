// Cards, piles and diagrams in words, for those who cannot see them.

import { worded } from "../messages.js";
import { RANKS, SUITS } from "./art.js";
import { isColumn, isFoundation } from "./games.js";
import { isCard } from "./notation.js";

export function cardName(code) {
  if (!isCard(code)) return worded("card.face_down");
  return worded("card.name", { rank: RANKS.indexOf(code[0]) + 1, suit: SUITS.indexOf(code[1]) });
}

/** As `pile_name` in game/ui/table/speech.py. */
export function pileName(game, name) {
  const number = name.replace(/\D/g, "");
  if (isFoundation(name)) {
    const values = { suit: SUITS.indexOf(name[1]), number: number || 1 };
    return worded(game.pack.length > 52 ? "pile.twin_foundation" : "pile.foundation", values);
  }
  const kind = isColumn(name) ? (game.places.length ? "place" : "column") : number ? "cell" : name;
  return worded(`pile.${kind}`, { number });
}

function contents(game, name, cards) {
  const shown = isColumn(name) ? cards : cards.slice(name === "waste" ? -game.shown : -1);
  const names = shown.map(cardName).join(worded("diagram.then"));
  const values = { pile: pileName(game, name), cards: names, count: cards.length };
  if (isColumn(name)) return worded("diagram.column", values);
  if (cards.length > 1 && !shown.some(isCard) && name === "stock")
    return worded("diagram.backs", values);
  return worded("diagram.pile", values);
}

/** `piles` holds only those that are drawn. */
export function describe(game, piles, { rings, arrows }) {
  const nameOf = (mark) => (mark in piles ? pileName(game, mark) : cardName(mark));
  const drawn = game.piles.filter(
    (name) => piles[name] && (piles[name].length || !game.places[name - 1]),
  );
  return [
    worded("diagram.title", { game: game.name }),
    ...drawn.map((name) => contents(game, name, piles[name])),
    ...(rings.length ? [worded("diagram.rings", { marks: rings.map(nameOf) })] : []),
    ...arrows.map(({ card, to }) =>
      worded("diagram.arrow", { card: cardName(card), pile: nameOf(to) }),
    ),
  ].join(" ");
}
