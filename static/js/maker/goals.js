// The goals on offer, in the terms that game/ui/learn/exercise.py uses with the reader.
import { FOUNDATIONS } from "../cards/notation.js";
import { offerOptions } from "./fields.js";

const PACK_SIZE = 52;

export function offerGoals(select, { piles }) {
  const cards = Object.values(piles).flat();
  const home = FOUNDATIONS.flatMap((pile) => piles[pile] ?? []).length;
  const goals = [["best", "The best possible"]];
  if (piles.fC && cards.length < PACK_SIZE) {
    for (let more = 1; more <= cards.length - home; more++) {
      goals.push([`left ${PACK_SIZE - home - more}`, `Put ${more} more on the foundations`]);
    }
  } else {
    goals.push(["win", "Win"]);
    const inPlay = piles.fC ? PACK_SIZE - home : cards.filter(([rank]) => rank !== "A").length;
    for (let left = 1; left < inPlay; left++) goals.push([`left ${left}`, `Leave ${left}`]);
  }
  offerOptions(select, goals);
}
