// Reads a diagram's `mark`: the cards and piles to ring, and the moves to draw as arrows.
import { canonical, FOUNDATIONS, parseMove, quoted, wordsOf } from "./notation.js";

/** `piles` are the cards as they are seen. A word that means nothing there is in `mistakes`. */
export function parseMarks(piles, text = "") {
  const names = Object.keys(piles);
  const inView = Object.values(piles).flat();
  const marks = { rings: [], arrows: [], mistakes: [] };
  for (const word of wordsOf(text)) {
    const typed = word.toLowerCase();
    const pile = names.find((name) => name.toLowerCase() === typed);
    const move = parseMove(word);
    if (pile) marks.rings.push(pile);
    else if (typed === "foundations" && piles.fC) marks.rings.push(...FOUNDATIONS);
    else if (word[0] !== "?" && inView.includes(canonical(word))) marks.rings.push(canonical(word));
    else if (move && inView.includes(move.card) && piles[move.to]) marks.arrows.push(move);
    else {
      const choices = `a face-up card, a move of one, or a pile (${names.join(", ")})`;
      marks.mistakes.push(`mark has ${quoted(word)}, which is not ${choices}.`);
    }
  }
  return marks;
}
