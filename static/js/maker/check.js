// Whether a board with these attributes would work. All but the plainest cases are put to Python.
import { dealNumber } from "../cards/dealing.js";
import { findGame, Mistake, parsePosition, quoted } from "../cards/notation.js";
import { withAsset } from "../release.js";

/** Resolves to `{ problem }`, or else to a `note` and the attributes that the check has settled. */
export async function check(kind, attributes) {
  const { deal, position, moves } = attributes;
  if (kind !== "board" && !deal && !position) return { problem: "Give a deal, or set up cards." };
  if (kind === "diagram") return checkDiagram(attributes);
  if (kind === "board" && !position && (!deal || dealNumber(deal))) return {};
  try {
    const app = await withAsset("board.js", ({ python }) => python(() => {}));
    const answer = await new Promise((resolve) => app.checkSnippet(attributes, resolve));
    if (!answer.problem && kind === "example" && !moves) {
      return { problem: "Play the example’s moves on the board above." };
    }
    return answer;
  } catch (error) {
    return { problem: `This could not be checked. ${error.message}` };
  }
}

function checkDiagram({ game, deal, position }) {
  if (!position) {
    return dealNumber(deal) ? {} : { problem: `${quoted(deal)} is not a deal number.` };
  }
  try {
    parsePosition(findGame(game), position);
    return {};
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return { problem: error.message };
  }
}
