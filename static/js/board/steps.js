// How to play, in a few pictures to step through. static/pages/first-steps.toml has the words.
import steps from "upcard:steps";
import { addCourts, asSeen, diagramSheet, drawDiagram } from "../cards/diagram.js";
import { parseMarks } from "../cards/marks.js";
import { FOUNDATIONS, findGame, parsePosition } from "../cards/notation.js";

export const aimOf = (gameId) => steps.aims[findGame(gameId).family];

/** Says whether the game has any steps. A rule set that was just added has none. */
export function showSteps(holder, gameId) {
  const game = findGame(gameId);
  const own = steps.step.filter(({ games }) => games.includes(game.id));
  if (!own.length) return false;
  const find = (selector) => holder.querySelector(selector);
  // In a shadow root of its own, the picture's styles and the board's cannot meet.
  const frame = find(".step-picture").attachShadow({ mode: "open" });
  frame.adoptedStyleSheets = [diagramSheet()];
  let at;

  function show(index) {
    at = index % own.length;
    frame.replaceChildren(pictureOf(game, own[at]));
    find(".step-text").textContent = own[at].text;
    find(".step-count").textContent = `${at + 1} of ${own.length}`;
    find(".step-on").textContent = at + 1 < own.length ? "Next" : "Again";
    find(".step-back").setAttribute("aria-disabled", at === 0);
  }

  find(".step-back").addEventListener("click", () => at > 0 && show(at - 1));
  find(".step-on").addEventListener("click", () => show(at + 1));
  show(0);
  return true;
}

function pictureOf(game, { position, mark, foundations = true }) {
  const table = parsePosition(game, position);
  const piles = asSeen(table);
  if (!foundations) for (const name of FOUNDATIONS) delete piles[name];
  const marks = parseMarks(piles, mark);
  const svg = drawDiagram(game, piles, { base: table.base, marks });
  // These hooks are for the cards that are in play.
  for (const hook of ["data-card", "data-in", "data-pile", "data-mark"]) {
    for (const part of svg.querySelectorAll(`[${hook}]`)) part.removeAttribute(hook);
  }
  addCourts(svg);
  return svg;
}
