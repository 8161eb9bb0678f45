// The maker is for people who know no notation, so it puts cards and moves into words.
import { isColumn } from "../cards/games.js";
import { isCard, parseMove } from "../cards/notation.js";
import { cardName } from "../cards/words.js";

/** What was typed, and samples of how to type, stay as they are. */
const VERBATIM_OR_CARD = /“[^”]*”|\b(?:look like|as in|such as) [^.]*|\b([A2-9TJQK][CDHS])\b(?!-)/g;

/** For a message from the rules, which may have a code such as 5C. */
export function withCardsInWords(message) {
  return message.replace(VERBATIM_OR_CARD, (text, card, at) => {
    if (!card) return text;
    return `${/(^|\. )$/.test(message.slice(0, at)) ? "The" : "the"} ${cardName(card)}`;
  });
}

export function moveInWords(word, nameOf = cardName) {
  const move = parseMove(word);
  if (!move) return "The stock";
  const { card, to } = move;
  if (to === "x") return `Discard ${nameOf(card)}`;
  if (isCard(to)) return `${nameOf(card)} with ${nameOf(to)}`;
  const place = isColumn(to) ? `column ${to}` : to === "f" ? "its foundation" : "a free cell";
  return `${nameOf(card)} to ${place}`;
}
