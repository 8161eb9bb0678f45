// The goals on offer, in the terms that game/ui/learn/exercise.py uses with the reader.

import { isColumn, isFoundation } from "../cards/games.js";
import { offerOptions } from "./fields.js";

export function offerGoals(select, game, { piles }) {
  const cardsOf = (isMeant) => game.piles.filter(isMeant).flatMap((pile) => piles[pile]);
  const [cards, home, size] = [cardsOf(Boolean), cardsOf(isFoundation).length, game.pack.length];
  const goals = [["best", "The best possible"]];
  if (game.foundations && cards.length < size) {
    for (let more = 1; more <= cards.length - home; more++) {
      goals.push([`left ${size - home - more}`, `Put ${more} more on the foundations`]);
    }
  } else {
    goals.push(["win", "Win"]);
    let inPlay = game.foundations ? size - home : cardsOf(isColumn).length;
    if (game.discard?.takes === "lower of a suit")
      inPlay = cards.filter(([rank]) => rank !== "A").length;
    for (let left = 1; left < inPlay; left++) goals.push([`left ${left}`, `Leave ${left}`]);
  }
  offerOptions(select, goals);
}
