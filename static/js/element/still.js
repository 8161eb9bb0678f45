// What the element shows without a board: a diagram, a poster of its cards, or a problem.
import posterCss from "../../css/element/poster.css";
import { dealNumber, dealt } from "../cards/dealing.js";
import { addCourts, asSeen, diagramSheet, drawDiagram } from "../cards/diagram.js";
import { parseMarks } from "../cards/marks.js";
import {
  breaches,
  FACE_DOWN,
  FOUNDATIONS,
  findGame,
  Mistake,
  parsePosition,
  quoted,
} from "../cards/notation.js";
import { sheetOf } from "../darkeners.js";
import { stored } from "../stored.js";
import { warn } from "./attributes.js";

let posterSheet;

const create = (tag, className) => Object.assign(document.createElement(tag), { className });

export function removeStill({ shadowRoot: root }) {
  root.querySelector(".still")?.remove();
  root.adoptedStyleSheets = root.adoptedStyleSheets.slice(0, 1); // That of the element's box.
}

function show(element, ...nodes) {
  const still = create("div", "still");
  const focused = element.shadowRoot.activeElement;
  const { theme, deck } = stored("settings");
  Object.assign(still.dataset, { deck, theme: element.getAttribute("theme") || theme });
  still.append(...nodes);
  removeStill(element);
  posterSheet ??= sheetOf(posterCss);
  element.shadowRoot.adoptedStyleSheets.push(diagramSheet(), posterSheet);
  element.shadowRoot.append(still);
  focused?.focus(); // The poster's button, if it is still there.
}

export function showProblem(element, text) {
  show(element, Object.assign(create("p", "problem"), { textContent: text }));
}

export function posterButton(onPress) {
  const button = create("button", "poster");
  button.append(create("span", ""));
  button.addEventListener("click", onPress);
  // The keys that press it are not for a slide show round it.
  button.addEventListener(
    "keydown",
    (event) => [" ", "Enter"].includes(event.key) && event.stopPropagation(),
  );
  return button;
}

/** Court cards go without their pictures, so that nothing is downloaded before it is wanted. */
export function showPoster(element, button, { game, piles = faceDown(game), texts }) {
  const base = /^(\w|10)$/.test(texts?.base) ? texts.base : "";
  show(element, drawDiagram(game, piles, { base }), button);
}

/** The layout of a deal that has not been chosen yet. */
function faceDown(game) {
  const piles = Object.entries(dealt(game, 1).piles).map(([name, cards]) => {
    if (!FOUNDATIONS.includes(name)) return [name, cards.map(() => FACE_DOWN)];
    return [name, game.aces_start ? cards : []];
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
  const piles = asSeen(table);
  if (element.matches("[hide~=foundations]")) for (const name of FOUNDATIONS) delete piles[name];
  const marks = parseMarks(piles, request.mark);
  // A writer may want to show what is not allowed, so such a diagram is drawn all the same.
  for (const mistake of [...marks.mistakes, ...breaches(game, table)]) warn(element, mistake);
  const labelled = element.hasAttribute("labels");
  return drawDiagram(game, piles, { base: table.base, marks, labelled });
}

function tableOf(game, { position, deal }) {
  if (position) return parsePosition(game, position);
  if (!deal) throw new Mistake("A diagram needs a position, such as 7H / KH / 2C / -, or a deal.");
  if (dealNumber(deal)) return dealt(game, dealNumber(deal));
  throw new Mistake(`${quoted(deal)} is not a deal number, a date such as 2026-07-26, or today.`);
}
