// What a board will show once Python is up, as far as that can be known without it.
import { dealNumber, tableOf, tablesAlong } from "../cards/dealing.js";
import { asSeen } from "../cards/diagram.js";
import { findGame, isColumn, Mistake, mistake } from "../cards/games.js";
import { parseMarks } from "../cards/marks.js";
import { breaches, FACE_DOWN, isCard, moveWords, wordsOf } from "../cards/notation.js";
import { isStudy, requestOf } from "../element/request.js";
import { stored, storedNames } from "../stored.js";
import { stepsDown } from "../table/depths.js";

/** As `parse_goal` in game/ui/learn/study_requests.py reads it. */
const GOAL = /^\s*(win|(left|leave|empty|turn up)[\s:=-]*\d{1,3}|\d{1,3}\s+left)[\s.!]*$/i;

/**
 * Always gives the `game`. If the cards can be known, it also gives the `piles` as they are seen,
 * the `texts` of the board's figures, and the `tallest` column of any line of moves. `mistakes`
 * are those that can be found without the rules.
 */
export function foresee(element) {
  const request = requestOf(element);
  const isFullBoard = element.getAttribute("page") === "full";
  let game = findGame();
  try {
    game = findGame(
      request.lesson || request.game || (isFullBoard && !request.deal ? lastGame() : ""),
    );
    if (game.hasHouseRules || request.rules) return { game };
    const isOwnGame = !(request.moves || isStudy(request) || element.hasAttribute("preview"));
    return { game, ...(isOwnGame ? ownGame(game, request, isFullBoard) : setUp(game, request)) };
  } catch (error) {
    if (error instanceof Mistake) return { game, mistakes: [error.message] };
    throw error;
  }
}

const lastGame = () => String(stored("last").game || "");

/** The deal that a board takes up if it is given none. Empty if it will choose a new one. */
function dealLeftOnTable(game, isFullBoard) {
  const { deal, id, today } = stored(`place:${game.id}`);
  // Only the full board opens on a game that is over.
  if (id && !isFullBoard && stored(`game:${game.id}:${id}`).over !== false) return "";
  return today ? "today" : String(deal || "");
}

function ownGame(game, request, isFullBoard) {
  const asked = request.deal || dealLeftOnTable(game, isFullBoard);
  const deal = dealNumber(asked);
  const { piles, texts } = stored(`picture:${game.id}`);
  if (piles && texts && (asked ? String(deal) === texts.deal : isFullBoard)) {
    const cardsOf = (name) => wordsOf(String(piles[name] || "")).map(asCard);
    return { piles: Object.fromEntries(game.piles.map((name) => [name, cardsOf(name)])), texts };
  }
  if (!asked) return {};
  // The deal may be taken up where it was left.
  const saves = storedNames(`game:${game.id}:`).map(stored);
  return saves.some((save) => save.deal === deal) ? {} : setUp(game, { deal: asked });
}

const asCard = (word) => (isCard(word) ? word : FACE_DOWN);

function setUp(game, { position, deal, moves, start = 0, goal, mark, puzzle, lesson }) {
  if (puzzle || lesson) return {};
  const first = tableOf(game, { position, deal });
  const tables = tablesAlong(game, first, moves);
  const table = tables[goal ? 0 : Number(start)];
  const count = moveWords(moves || "").length;
  if (!table && start <= count) return {};
  if (!table) throw mistake("position.bad_start", { moves: count, text: start });
  if (goal && !GOAL.test(goal)) throw mistake("position.not_a_goal", { text: goal });
  const { stock, reserve } = table.piles;
  const heightOf = (cards) =>
    stepsDown(cards.filter(isCard).length, cards.filter((card) => !isCard(card)).length);
  return {
    mistakes: [...breaches(game, first), ...parseMarks(first.piles, mark).mistakes],
    piles: asSeen(game, table),
    tallest: Math.max(
      ...tables.flatMap(({ piles }) =>
        game.piles.filter(isColumn).map((name) => heightOf(piles[name])),
      ),
    ),
    texts: {
      deal: position ? undefined : dealNumber(deal),
      stock: stock?.length,
      reserve: reserve?.length || "",
      base: table.base.replace("T", "10"),
    },
  };
}
