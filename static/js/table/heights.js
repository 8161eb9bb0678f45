// Tells the style sheet how many cards each pile has. A new number restyles its pile, and those of
// a deal take 1.3 ms. So a number that would make no difference is not given.
import { COLUMNS } from "../cards/notation.js";

/** A game's table has room for a column of this many at their loosest: see --room in layout.css. */
const ALWAYS_FIT = 5;

export function showHeights(felt, piles) {
  const isStudy = felt.closest(".board").dataset.mode === "practice";
  const isCramped = isStudy || parseFloat(felt.style.getPropertyValue("--message-room")) > 0;
  const ofColumn = (height) => (isCramped || height > ALWAYS_FIT ? height : 1);
  let tallest = 0;
  for (const { name, element, cards } of piles) {
    // Only the waste may be a fan. Of any other pile, all that shows is whether it is empty.
    let height = name === "waste" ? cards.length : Math.min(cards.length, 1);
    if (COLUMNS.includes(name)) {
      height = ofColumn(cards.length);
      tallest = Math.max(tallest, height);
    }
    show(element, "--upcard--count", height);
  }
  show(felt, "--upcard--tallest", tallest);
}

function show({ style }, name, number) {
  if (style.getPropertyValue(name) !== String(number)) style.setProperty(name, number);
}
