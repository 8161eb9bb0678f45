// Whether a board with these attributes would work. All but the plainest cases are put to Python.
import { dealNumber, tableOf } from "../cards/dealing.js";
import { breaches, COLUMNS, findGame, Mistake } from "../cards/notation.js";
import { withAsset } from "../release.js";

const NO_CARDS = "Put some cards on the table first.";
const PILES_TO_PLAY_FROM = [...COLUMNS, "stock", "waste", "reserve"];

/**
 * `from` is "deal" or "position", as the writer chose.
 * Resolves to `{ problem }`, or else to a `note` and the attributes that the check has settled.
 */
export async function check(kind, from, attributes) {
  const { game, deal, position } = attributes;
  const isWholeGame = kind === "board" && from === "deal";
  if (isWholeGame && (!deal || dealNumber(deal))) return {};
  if (!deal && !position) return { problem: from === "deal" ? "Type a deal number." : NO_CARDS };
  try {
    if (kind === "diagram") return checkDiagram(findGame(game), attributes);
    if (position && isBare(tableOf(findGame(game), attributes))) return { problem: NO_CARDS };
    return await askPython(kind, attributes);
  } catch (error) {
    const preface = error instanceof Mistake ? "" : "This could not be checked. ";
    return { problem: preface + error.message };
  }
}

const isBare = ({ piles }) => !PILES_TO_PLAY_FROM.some((name) => piles[name]?.length);

/** A diagram may show what is not allowed, but its writer should know that it does. */
function checkDiagram(game, attributes) {
  const [breach] = breaches(game, tableOf(game, attributes));
  return breach ? { note: `${breach} The diagram shows it all the same.` } : {};
}

async function askPython(kind, attributes) {
  const app = await withAsset("board.js", ({ python }) => python(() => {}));
  const failure = await app.prepare(attributes);
  if (failure) throw new Error(failure);
  const answer = await new Promise((resolve) => app.checkSnippet(attributes, resolve));
  if (!answer.problem && kind === "example" && !attributes.moves) {
    return { problem: "Play the example’s moves on the board under “The moves”." };
  }
  return answer;
}
