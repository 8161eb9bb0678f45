// Measures the table for game/browser/view/floating_line.py. It reads some forty boxes, which from
// Python would add 5 ms to every move that is made while a message shows.

const MARKED = ":is([data-hint], [data-mark], [data-selected])";

/**
 * As JSON, with each area as its left, top, right and bottom on the screen; or null if the line is
 * not floating. `refused` is the card that a refusal is about, if any.
 */
export function surveyTable(board, refused) {
  const [table, felt, line] = [".table", ".felt", ".line"].map((name) => board.querySelector(name));
  if (!line.offsetHeight || getComputedStyle(line).position !== "absolute") return "null";
  // Cards that are closing up must be measured where they will end.
  for (const animation of felt.getAnimations({ subtree: true })) {
    if (animation.transitionProperty) animation.finish();
  }
  const cards = areasOf(refused ? [refused] : felt.querySelectorAll(`.card${MARKED}`));
  return JSON.stringify({
    board: areaOf(board),
    scale: board.getBoundingClientRect().width / board.offsetWidth || 1,
    table: areaOf(table),
    line: areaOf(line),
    hasButtons: [...line.querySelectorAll("button")].some((button) => button.offsetHeight),
    captions: areasOf(felt.querySelectorAll(".tag, .seen")),
    piles: [...felt.querySelectorAll(".pile")].map(partsOf).filter((parts) => parts.length),
    subjects: cards.length ? cards : areasOf(felt.querySelectorAll(`.pile${MARKED} > :last-child`)),
  });
}

/** The last three cards, because a waste may be spread out. */
const partsOf = (pile) => areasOf(pile.querySelectorAll(".spot, .card:nth-last-child(-n + 3)"));

/** Of those that are on show. */
const areasOf = (elements) => [...elements].map(areaOf).filter(([left, , right]) => right > left);

function areaOf(element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return [left, top, right, bottom];
}
