// Tells the style sheet how high each pile is. A new number restyles its pile, and those of a deal
// take 1.3 ms. So a number that would make no difference is not given.

import { stepsDown } from "./depths.js";

/** A game's table has room for a column of this many at their loosest: see --room in layout.css. */
const ALWAYS_FIT = 5;

/** For a card that lies on these. Only in a column is it not their number. */
export function depthOver(pile, cards) {
  const faceDown = pile.matches(".column") ? cards.filter((card) => !card.dataset.card).length : 0;
  return stepsDown(cards.length - faceDown, faceDown);
}

export function showHeights(felt, piles) {
  const { mode, table } = felt.closest(".board").dataset;
  const isFixed = table.includes("fixed");
  const isCramped =
    mode === "practice" || isFixed || parseFloat(felt.style.getPropertyValue("--message-room")) > 0;
  let tallest = 0;
  for (const { name, element, cards } of piles) {
    // Only the waste may be a fan. Of any other pile, all that shows is whether it is empty.
    let height = name === "waste" ? cards.length : Math.min(cards.length, 1);
    if (element.matches(".column")) {
      height = depthOver(element, cards);
      if (!isCramped && height <= ALWAYS_FIT) height = 1;
      tallest = Math.max(tallest, height);
    }
    show(element, "--upcard--count", height);
  }
  show(felt, "--upcard--tallest", isFixed ? 1 : tallest);
}

function show({ style }, name, number) {
  if (style.getPropertyValue(name) !== String(number)) style.setProperty(name, number);
}
