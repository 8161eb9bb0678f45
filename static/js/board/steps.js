// How to play, in a few pictures to step through. static/pages/first-steps.toml has the words.
import steps from "upcard:steps";
import {
  addCourts,
  asSeen,
  drawDiagram,
  showPicture,
  withoutFoundations,
} from "../cards/diagram.js";
import { findGame } from "../cards/games.js";
import { parseMarks } from "../cards/marks.js";
import { parsePosition } from "../cards/notation.js";
import { worded } from "../messages.js";

export const aimOf = (gameId) => steps.aims[findGame(gameId).family] ?? "";

/** Says whether the game has any steps. A rule set that was just added has none. */
export function showSteps(holder, gameId) {
  const game = findGame(gameId);
  const own = steps.step.filter(({ games }) => games.includes(game.id));
  if (!own.length) return false;
  const find = (selector) => holder.querySelector(selector);
  let at;

  function show(index) {
    at = index % own.length;
    showPicture(find(".step-picture"), pictureOf(game, own[at]));
    find(".step-text").textContent = own[at].text;
    find(".step-count").textContent = worded("welcome.step", { number: at + 1, steps: own.length });
    find(".step-on").textContent =
      at + 1 < own.length ? worded("welcome.next") : worded("welcome.again");
    find(".step-back").setAttribute("aria-disabled", at === 0);
  }

  find(".step-back").addEventListener("click", () => at > 0 && show(at - 1));
  find(".step-on").addEventListener("click", () => show(at + 1));
  show(0);
  return true;
}

function pictureOf(game, { position, mark, foundations = true }) {
  const table = parsePosition(game, position);
  const piles = foundations ? asSeen(game, table) : withoutFoundations(asSeen(game, table));
  const marks = parseMarks(piles, mark);
  const svg = drawDiagram(game, piles, { base: table.base, marks });
  addCourts(svg);
  return svg;
}
