// The goals on offer, in the terms that game/rules/goals.py uses with the reader.

import { isColumn, isFoundation } from "../cards/games.js";
import { isCard } from "../cards/notation.js";
import { offerOptions } from "./fields.js";

export function offerGoals(select, game, { piles }) {
  const cardsOf = (isMeant) => game.piles.filter(isMeant).flatMap((pile) => piles[pile]);
  const [cards, home, size] = [cardsOf(Boolean), cardsOf(isFoundation).length, game.pack.length];
  const goals = [["best", "The best possible"]];
  const isPart = game.foundations && cards.length < size;
  const keepsAces = game.discard?.takes === "lower of a suit";
  let inPlay = game.foundations ? cards.length - home : cardsOf(isColumn).length;
  if (keepsAces) inPlay = cards.filter(([rank]) => rank !== "A").length;
  const left = game.foundations ? size - home : inPlay;
  if (!isPart) goals.push(["win", "Win"]);
  for (let count = 1; count <= Math.min(inPlay, left - 1); count++) {
    const scoring = `${keepsAces ? "Discard" : "Clear"} ${count}`;
    const words = game.foundations ? `Put ${count} more on the foundations` : scoring;
    goals.push([`left ${left - count}`, words]);
  }
  const filled = game.piles.filter((pile) => isColumn(pile) && piles[pile].length);
  for (let count = 1; count <= (game.places.length ? 0 : filled.length); count++) {
    goals.push([`empty ${count}`, `Empty ${count} of the columns`]);
  }
  const faceDown = cardsOf(isColumn).filter((card) => !isCard(card));
  for (let count = 1; count <= faceDown.length; count++) {
    goals.push([`turn up ${count}`, `Turn up ${count}`]);
  }
  offerOptions(select, goals);
}
