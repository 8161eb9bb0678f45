// What the element shows without a board: a diagram, a poster of its cards, or a problem.
import posterCss from "../../css/element/poster.css";
import { sheetOf } from "../board/darkeners.js";
import { dealt, tableOf } from "../cards/dealing.js";
import {
  addCourts,
  asSeen,
  diagramSheet,
  drawDiagram,
  withoutFoundations,
} from "../cards/diagram.js";
import { findGame, isFoundation, Mistake } from "../cards/games.js";
import { parseMarks } from "../cards/marks.js";
import { breaches, FACE_DOWN } from "../cards/notation.js";
import { make, PRESSING_KEYS } from "../dom.js";
import { spoken } from "../messages.js";
import { stored } from "../stored.js";
import { LABELLED, warn } from "./attributes.js";

let posterSheet;

export function removeStill({ shadowRoot: root }) {
  root.querySelector(".still")?.remove();
  root.adoptedStyleSheets = root.adoptedStyleSheets.slice(0, 1); // That of the element's box.
}

function show(element, ...nodes) {
  const still = make("div", { className: "still", lang: spoken ? spoken.code : "en" }, ...nodes);
  const focused = element.shadowRoot.activeElement;
  const { theme, deck } = stored("settings");
  Object.assign(still.dataset, { deck, theme: element.getAttribute("theme") || theme });
  removeStill(element);
  posterSheet ??= sheetOf(posterCss);
  element.shadowRoot.adoptedStyleSheets.push(diagramSheet(), posterSheet);
  element.shadowRoot.append(still);
  focused?.focus({ preventScroll: true }); // The poster's button, if it is still there.
}

export function showProblem(element, text) {
  show(element, make("p", { className: "problem" }, text));
}

export function posterButton(onclick) {
  // The keys that press it are not for a slide show round it.
  const onkeydown = (event) => {
    if (PRESSING_KEYS.includes(event.key)) event.stopPropagation();
  };
  return make("button", { className: "poster", onclick, onkeydown }, make("span"));
}

/** Court cards go without their pictures, so that nothing is downloaded before it is wanted. */
export function showPoster(element, button, { game, piles = faceDown(game), texts }) {
  const base = /^(\w|10)$/.test(texts?.base) ? texts.base : "";
  show(element, drawDiagram(game, piles, { base }), button);
}

/** The layout of a deal that has not been chosen yet. */
function faceDown(game) {
  const piles = Object.entries(dealt(game, 1).piles).map(([name, cards]) => {
    if (!isFoundation(name)) return [name, cards.map(() => FACE_DOWN)];
    return [name, game.foundations.start === "aces" ? cards : []];
  });
  return Object.fromEntries(piles);
}

/** Returns the picture, or null if a mistake is shown in its place. */
export function showDiagram(element, request) {
  try {
    const svg = diagramOf(element, request);
    show(element, svg);
    addCourts(svg);
    return svg;
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    showProblem(element, error.message);
    return null;
  }
}

function diagramOf(element, request) {
  const game = findGame(request.game);
  const table = tableOf(game, request);
  const seen = asSeen(game, table);
  const piles = element.matches("[hide~=foundations]") ? withoutFoundations(seen) : seen;
  const marks = parseMarks(piles, request.mark);
  // A writer may want to show what is not allowed, so such a diagram is drawn all the same.
  for (const mistake of [...marks.mistakes, ...breaches(game, table)]) warn(element, mistake);
  const labelled = element.matches(LABELLED);
  const noGaps = element.matches("[hide~=gaps]");
  return drawDiagram(game, piles, { base: table.base, marks, labelled, noGaps });
}
