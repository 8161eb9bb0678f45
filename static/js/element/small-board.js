// How much room a board with a `position` needs. The element's height and the board's layout
// both follow from this, so that the cards fill the space and nothing moves when Python arrives.

const FEWEST_ACME_ROWS = 2;
const MOST_ROWS_TO_SPARE = 2;

/** A guess, from about how many letters fit on a line. */
const linesOf = (text, letters) => Math.ceil((text || "").length / letters);

/** `rows` is how many cards a column has room for. `across` is in card widths, and `above` in rows. */
export function measuresOf({ game, piles, tallest = 1 }, { moves, goal, prompt }) {
  const hasFoundations = game.piles.includes("fC");
  const hasStock = hasFoundations || Boolean(piles?.stock.length);
  // A line of moves has shown how tall the columns will grow. In Aces Up, so does the stock.
  const spare = moves ? 0 : hasFoundations ? Infinity : (piles?.stock.length || 0) / 4;
  const rows = tallest + Math.min(spare, MOST_ROWS_TO_SPARE);
  const [longestComment] = moves?.match(/{[^}]*/g)?.sort((a, b) => b.length - a.length) || [];
  return {
    hasStock,
    rows: hasFoundations ? Math.max(rows, FEWEST_ACME_ROWS) : rows,
    // The widths of the arrangements in css/board/layout.css and fit.css.
    across: hasFoundations ? 7.26 : hasStock ? 6.94 : 5.59,
    above: Number(hasFoundations),
    // What css/board/study.css puts above the table, and below it on a wide or a narrow board.
    // These are pixels at the usual text size.
    title: goal || prompt ? Math.max(40, 14 + 19 * linesOf(prompt, 34)) : 0,
    line: Math.max(52, 14 + 20 * linesOf(longestComment, 46)),
    "narrow-line": moves || goal ? 62 + 20 * Math.max(2, linesOf(longestComment, 40)) : 52,
  };
}
