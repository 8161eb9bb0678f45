// Answers questions about static/js/cards for test_still_cards.py, which bundles this file.
import { readFileSync } from "node:fs";
import { dealNumber, tableOf, tablesAlong } from "../../static/js/cards/dealing.js";
import { findGame, Mistake } from "../../static/js/cards/games.js";
import { parseMarks } from "../../static/js/cards/marks.js";
import { breaches } from "../../static/js/cards/notation.js";

function answer({ game: name, typed, deal, position, moves, mark }) {
  if (typed !== undefined) return dealNumber(typed);
  const game = findGame(name);
  const table = tableOf(game, { position, deal: String(deal) });
  const [mistake] = [...breaches(game, table), ...parseMarks(table.piles, mark).mistakes];
  return mistake ?? tablesAlong(game, table, moves).at(-1);
}

function orMistake(question) {
  try {
    return answer(question);
  } catch (error) {
    if (error instanceof Mistake) return error.message;
    throw error;
  }
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(orMistake)));
