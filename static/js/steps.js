// How to play, in a few pictures to step through. static/pages/first-steps.toml has the words.
import steps from "upcard:steps";
import { addCourts, asSeen, diagramSheet, drawDiagram } from "./cards/diagram.js";
import { parseMarks } from "./cards/marks.js";
import { FOUNDATIONS, findGame, parsePosition } from "./cards/notation.js";

export const aimOf = (gameId) => steps.aims[findGame(gameId).family];

/** Fills a copy of board/steps.html, and returns a function that starts it at a game's first step. */
export function stepsIn(holder) {
  const find = (selector) => holder.querySelector(selector);
  // In a shadow root of its own, the picture's styles and the board's cannot meet.
  const frame = find(".step-picture").attachShadow({ mode: "open" });
  frame.adoptedStyleSheets = [diagramSheet()];
  let [game, own, at] = [null, [], 0];

  function show(index) {
    at = (index + own.length) % own.length;
    frame.replaceChildren(pictureOf(game, own[at]));
    find(".step-text").textContent = own[at].text;
    find(".step-count").textContent = `${at + 1} of ${own.length}`;
    find(".step-on").textContent = at + 1 < own.length ? "Next" : "Again";
    find(".step-back").setAttribute("aria-disabled", at === 0);
  }

  find(".step-back").addEventListener("click", () => at > 0 && show(at - 1));
  find(".step-on").addEventListener("click", () => show(at + 1));
  return (gameId) => {
    game = findGame(gameId);
    own = steps.step.filter(({ games }) => games.includes(game.id));
    holder.hidden = !own.length;
    if (own.length) show(0);
  };
}

function pictureOf(game, { position, mark, labels, foundations = true }) {
  const table = parsePosition(game, position);
  const piles = asSeen(table);
  if (!foundations) for (const name of FOUNDATIONS) delete piles[name];
  const marks = parseMarks(piles, mark);
  const svg = drawDiagram(game, piles, { base: table.base, marks, labelled: labels });
  // These hooks are for the cards that are in play.
  for (const hook of ["data-card", "data-in", "data-pile", "data-mark"]) {
    for (const part of svg.querySelectorAll(`[${hook}]`)) part.removeAttribute(hook);
  }
  addCourts(svg);
  return svg;
}
