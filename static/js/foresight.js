// What a board will show once Python is up, as far as that can be known without it.
import { dealNumber, dealt, tablesAlong } from "./cards/dealing.js";
import { asSeen } from "./cards/diagram.js";
import {
  COLUMNS,
  FACE_DOWN,
  findGame,
  isCard,
  Mistake,
  parsePosition,
  wordsOf,
} from "./cards/notation.js";
import { isStudy, requestOf } from "./request.js";
import { stored, storedNames } from "./stored.js";

/**
 * Always gives the `game`. If the cards can be known, it also gives the `piles` as they are seen,
 * the `texts` of the board's figures, and the `tallest` column of any line of moves.
 */
export function foresee(element) {
  const request = requestOf(element);
  const isFullBoard = element.getAttribute("page") === "full";
  let game = findGame();
  try {
    game = findGame(request.game || (isFullBoard && !request.deal ? lastGame() : ""));
    const isOwnGame = !(request.moves || isStudy(request) || element.hasAttribute("preview"));
    return { game, ...(isOwnGame ? ownGame(game, request, isFullBoard) : setUp(game, request)) };
  } catch (error) {
    if (error instanceof Mistake) return { game }; // Python will name it.
    throw error;
  }
}

const lastGame = () => String(stored("last").game || "");

function ownGame(game, request, isFullBoard) {
  const deal = request.deal && dealNumber(request.deal);
  const { piles, texts } = stored(`picture:${game.id}`);
  if (piles && texts && (!request.deal || String(deal) === texts.deal)) {
    const cardsOf = (name) => wordsOf(String(piles[name] || "")).map(asCard);
    return { piles: Object.fromEntries(game.piles.map((name) => [name, cardsOf(name)])), texts };
  }
  // The deal may be taken up where it was left, and a link first shows any game in progress.
  const saves = storedNames(`game:${game.id}:`).map(stored);
  const comesFirst = (save) => save.deal === deal || (isFullBoard && !save.over);
  return saves.some(comesFirst) ? {} : setUp(game, request);
}

const asCard = (word) => (isCard(word) ? word : FACE_DOWN);

function setUp(game, { position, deal = "", moves, start = "0", goal, puzzle, lesson }) {
  const number = position ? 0 : dealNumber(deal);
  if (!(position || number) || puzzle || lesson) return {};
  const tables = tablesAlong(
    game,
    position ? parsePosition(game, position) : dealt(game, number),
    moves,
  );
  const table = tables[goal ? 0 : Number(start)];
  if (!table) return {};
  const { stock, reserve } = table.piles;
  return {
    piles: asSeen(table),
    tallest: Math.max(...tables.flatMap(({ piles }) => COLUMNS.map((name) => piles[name].length))),
    texts: {
      deal: number || undefined,
      stock: stock.length,
      reserve: reserve?.length || "",
      base: table.base.replace("T", "10"),
    },
  };
}
