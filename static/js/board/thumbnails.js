// The picture of each game in the choice of game: its first deal.

import { dealt } from "../cards/dealing.js";
import { asSeen, drawDiagram, showPicture } from "../cards/diagram.js";
import { findGame } from "../cards/games.js";
import { speakAs } from "./board-words.js";

let drawn = Promise.resolve();

/** One to a task, so that the list opens at once. */
export function drawThumbnail(holder, gameId) {
  drawn = drawn.then(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    speakAs(holder.closest(".board"));
    const game = findGame(gameId);
    const table = dealt(game, 1);
    showPicture(
      holder,
      drawDiagram(game, asSeen(game, table), { base: table.base, isWhole: true }),
    );
  });
}
