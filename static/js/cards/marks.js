// Reads a diagram's `mark`: the cards and piles to ring, and the moves to draw as arrows.

import { worded } from "../messages.js";
import { isFoundation } from "./games.js";
import { canonical, isCard, parseMove, routeOf, wordsOf } from "./notation.js";

/** `piles` are the cards as they are seen. A word that means nothing there is in `mistakes`. */
export function parseMarks(piles, text = "") {
  const names = Object.keys(piles);
  const inView = Object.values(piles).flat().filter(isCard);
  const marks = { rings: [], arrows: [], mistakes: [] };
  for (const word of wordsOf(text)) {
    const typed = word.toLowerCase();
    const meant = names.filter(
      (name) => name.toLowerCase() === typed || (typed === "foundations" && isFoundation(name)),
    );
    const move = parseMove(word);
    const { from, to } = move ? routeOf(piles, move) : {};
    if (meant.length) marks.rings.push(...meant);
    else if (inView.includes(canonical(word))) marks.rings.push(canonical(word));
    else if (from && to) marks.arrows.push({ card: move.card, from, to });
    else marks.mistakes.push(worded("position.unseen_mark", { word, piles: names }));
  }
  return marks;
}
