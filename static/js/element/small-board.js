// How much room a board with a `position` needs. The element's height and the board's layout
// both follow from this, so that the cards fill the space and nothing moves when Python arrives.

const MOST_ROWS_TO_SPARE = 2;

/** A guess, from about how many letters fit on a line. */
const linesOf = (text, letters) => Math.ceil((text || "").length / letters);

/** The `sizes` are for the board's style sheet, and with the `shape` for the element's. */
export function measuresOf({ game, piles, tallest = 1 }, { moves, goal, prompt }) {
  const [across, above, depth, upright] = game.room;
  const stock = piles?.stock?.length || 0;
  const hasStock = Boolean(game.foundations || game.waste || stock);
  // A line of moves has shown how tall the columns will grow. So does a stock that deals on them.
  const spare = moves ? 0 : game.foundations ? Infinity : stock / game.columns.cards?.length;
  const rows = Math.max(tallest + Math.min(spare, MOST_ROWS_TO_SPARE), game.foundations ? 2 : 1);
  const [longestComment] = moves?.match(/{[^}]*/g)?.sort((a, b) => b.length - a.length) || [];
  // Without its stock, a table is narrower by that pile and the gap beside it.
  const widthOf = (pitches) => pitches * 1.08 - 0.08;
  return {
    hasStock,
    shape: {
      across: widthOf(hasStock ? across : across - 1.25),
      upright: widthOf(upright),
      above,
      depth,
    },
    sizes: {
      rows: depth ? 1 : rows,
      // What css/board/study.css puts above the table, and below it on a wide or a narrow board.
      // These are pixels at the usual text size.
      title: goal || prompt ? Math.max(40, 14 + 19 * linesOf(prompt, 34)) : 0,
      line: Math.max(52, 14 + 20 * linesOf(longestComment, 46)),
      "narrow-line": moves || goal ? 62 + 20 * Math.max(2, linesOf(longestComment, 40)) : 52,
    },
  };
}
