// Whether a board with these attributes would work. All but the plainest cases are put to Python.
// Each check throws a Mistake if it would not. Once `signal` is aborted, Python is not heard.
import { dealNumber, tableOf } from "../cards/dealing.js";
import { findGame, isFoundation, Mistake } from "../cards/games.js";
import { breaches } from "../cards/notation.js";
import { withAsset } from "../loading/release.js";

const NO_CARDS = "Put some cards on the table first.";
const NO_MOVES = "Play the example’s moves on the board under “The moves”.";

/** `start` has either a deal or a position, which may be empty. */
export function requireCards({ deal, position }) {
  if (!deal && !position) throw new Mistake(deal === "" ? "Type a deal number." : NO_CARDS);
}

/** Resolves to any `note` or `warning`, and the attributes that the check has settled. */
export async function check(kind, attributes, signal) {
  const { deal, position, rules } = attributes;
  if (kind === "board" && !position && !rules && (!deal || dealNumber(deal))) return {};
  if (kind === "diagram") return checkDiagram(findGame(attributes.game), attributes);
  if (kind === "example" && !attributes.moves) throw new Mistake(NO_MOVES);
  const { problem, ...answer } = await askPython(attributes, signal);
  if (problem) throw new Mistake(problem);
  return answer;
}

/** Which moves, counted from 0, must be left out for the rest to be played from `start`. */
export async function illegalMoves(start, moves, signal) {
  requireCards(start);
  const line = moves.length ? { moves: moves.join(" "), start: "0" } : {};
  const { problem, illegal } = await askPython({ ...start, ...line }, signal);
  if (problem && !illegal) throw new Mistake(problem);
  return illegal?.split(" ").map(Number) ?? [];
}

/** A diagram may show what is not allowed, but its writer should know that it does. */
function checkDiagram(game, attributes) {
  const [breach] = breaches(game, tableOf(game, attributes));
  return breach ? { warning: `${breach} The diagram shows it all the same.` } : {};
}

const isBare = ({ piles }) =>
  Object.keys(piles).every((name) => isFoundation(name) || !piles[name].length);

async function askPython(attributes, signal) {
  const game = findGame(attributes.game);
  if (attributes.position && isBare(tableOf(game, { position: attributes.position })))
    throw new Mistake(NO_CARDS);
  const app = await withAsset("board.js", ({ python }) => python(() => {}));
  const failure = await app.prepare(attributes);
  if (failure) throw new Error(failure);
  signal.throwIfAborted(); // Python answers only the last question that it is asked.
  const answer = await new Promise((resolve) => app.checkSnippet(attributes, resolve));
  signal.throwIfAborted();
  return answer;
}
