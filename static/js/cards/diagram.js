// Draws a table as one still SVG picture. css/element/diagram.css colours it.
import diagramCss from "../../css/element/diagram.css";
import { sheetOf } from "../board/darkeners.js";
import { withAsset } from "../loading/release.js";
import { worded } from "../messages.js";
import { arrange, HEIGHT, isCounted, placeOfCard, WIDTH } from "./arrangement.js";
import { BACK, body, FOUR_COLOUR_INKS, INKS, imageUrl, isCourt, pip } from "./art.js";
import { corners } from "./corners.js";
import { isColumn, isCovered, isFoundation } from "./games.js";
import { FACE_DOWN, isCard } from "./notation.js";
import { describe } from "./words.js";

const MARGIN = 24;
/** An arrow between two piles of one row passes this far under their cards. */
const SAG = 34;
const OUTLINE = `width="${WIDTH}" height="${HEIGHT}" rx="8"`;

let sheet;
let courtsDrawn = Promise.resolve();

export function diagramSheet() {
  const inks = (deck, scope) =>
    Object.entries(deck).map(([suit, ink]) => `${scope}.ink-${suit}{fill:${ink}}`);
  const rules = [...inks(INKS, ""), ...inks(FOUR_COLOUR_INKS, '[data-deck="four-colour"] ')];
  sheet ??= sheetOf(diagramCss + rules.join(""));
  return sheet;
}

/** The piles as a player sees them, with nothing to tell one face-down card from another. */
export function asSeen(game, { piles }) {
  const seen = ([name, cards]) => {
    const isShut = game.columns.face_down && isCovered(game, piles, name);
    const shown =
      { stock: game.stock?.face_up ? 1 : 0, reserve: 1 }[name] ?? (isShut ? 0 : Infinity);
    return [
      name,
      cards.map((code, n) => (isCard(code) && cards.length - n <= shown ? code : FACE_DOWN)),
    ];
  };
  return Object.fromEntries(Object.entries(piles).map(seen));
}

export function withoutFoundations(piles) {
  return Object.fromEntries(Object.entries(piles).filter(([name]) => !isFoundation(name)));
}

/** Every word of the markup is ours or a card's code, so nothing in it needs escaping. */
export function drawDiagram(game, piles, { base, marks, labelled, noGaps, isWhole = labelled }) {
  const { rings, arrows } = marks || { rings: [], arrows: [] };
  const wanted = [...rings, ...arrows.map(({ to }) => to), ...(isWhole ? game.piles : [])];
  const layout = arrange(game, piles, { wanted, labelled, noGaps });
  const drawn = Object.fromEntries(Object.keys(layout.places).map((name) => [name, piles[name]]));
  const at = (name, depth) => placeOfCard(game, layout.places[name], name, piles[name], depth);
  const curves = arrows.map(({ card, from, to }) =>
    curveBetween(at(from, drawn[from].lastIndexOf(card)), at(to)),
  );
  const emptyPlace = (name) =>
    game.places[name - 1] ? "" : spot(name, game.foundations?.whole_suits ? "" : base);
  const parts = [
    ...Object.keys(drawn).map((name) => pile(name, drawn[name], at, { emptyPlace, rings, arrows })),
    ...layout.labels.map(
      ({ group, x, y }) => `<text x="${x}" y="${y}">${worded(`label.${group}`)}</text>`,
    ),
    ...curves.map(arrow),
  ];
  const bottom = Math.max(layout.height, ...curves.map(({ lowest }) => lowest));
  const box = [-MARGIN, -MARGIN, layout.width + 2 * MARGIN, bottom + 2 * MARGIN];
  const holder = document.createElement("template");
  holder.innerHTML = `<svg class="diagram" role="img" viewBox="${box}">${parts.join("")}</svg>`;
  const svg = holder.content.firstChild;
  svg.setAttribute("aria-label", describe(game, drawn, { rings, arrows }));
  return svg;
}

function pile(name, cards, at, { emptyPlace, rings, arrows }) {
  const isRinged = (mark) =>
    rings.includes(mark) || arrows.some(({ card, from }) => card === mark && from === name);
  const drawings = cards.map((code, depth) => {
    const [[x, y], [nextX, nextY]] = [at(name, depth), at(name, depth + 1)];
    const shown = depth === cards.length - 1 ? "all" : spread(nextX - x, nextY - y);
    const hooks = code === FACE_DOWN ? "" : `data-card="${code}" data-in="${name}"`;
    const ring = isRinged(code) ? 'data-mark="note"' : "";
    const drawing = card(code, shown) + (ring && `<rect class="ring" ${OUTLINE}/>`);
    return `<g ${hooks} ${ring} transform="translate(${x} ${y})">${drawing}</g>`;
  });
  const [x, y] = at(name, isColumn(name) ? 0 : undefined);
  const height = at(name)[1] - y + HEIGHT;
  const extras = [
    !cards.length && emptyPlace(name),
    isRinged(name) && `<rect class="ring" width="${WIDTH}" height="${height}" rx="8"/>`,
    isCounted(name, cards) &&
      `<text class="count" x="50" y="${HEIGHT + 28}">${cards.length}</text>`,
  ];
  const onTop = `<g transform="translate(${x} ${y})">${extras.filter(Boolean).join("")}</g>`;
  const ring = isRinged(name) ? 'data-mark="note"' : "";
  return `<g data-pile="${name}" ${ring}>${drawings.join("")}${onTop}</g>`;
}

/** Which part of a card shows, given how far from it the next one lies. */
const spread = (across, down) => (down > 1 ? "top" : across > 1 ? "side" : "edge");

function card(code, shown) {
  if (code === FACE_DOWN && shown !== "edge") {
    const pattern = `<image href='${imageUrl(BACK)}' x="1.5" y="2" width="97" height="136"/>`;
    return `<rect class="paper" ${OUTLINE}/><rect class="back" x="5" y="5" width="90" height="130"/>${pattern}`;
  }
  const paper = `<rect class="paper" ${OUTLINE}/>`;
  if (shown === "edge") return paper;
  const rest = { all: body(code), side: pip(code[1], 18, 47, 24), top: "" }[shown];
  const figure = shown === "all" && isCourt(code) ? `data-figure="${code}"` : "";
  return `${paper}<g class="ink-${code[1]}" ${figure}>${corners(code)}${rest}</g>`;
}

function spot(name, base) {
  const outline = `<rect class="spot" ${OUTLINE}/>`;
  if (!isFoundation(name)) return outline;
  const rank = `<text class="base" x="50" y="62">${base.replace("T", "10")}</text>`;
  return `${outline}${rank}<g class="faint">${pip(name[1], 50, 94, 36)}</g>`;
}

/** From one card to another, clear of the rank and suit at the top of each. */
function curveBetween([x1, y1], [x2, y2]) {
  if (y1 - y2 > HEIGHT + SAG / 2) {
    const [start, end] = [
      [x1 + 50, y1],
      [x2 + 50, y2 + HEIGHT - 22],
    ]; // Up to the row above.
    return { start, bend: [(x1 + x2) / 2 + 50, y1 - 8], end, lowest: 0 };
  }
  const [start, end] = [
    [x1 + 50, y1 + HEIGHT - 14],
    [x2 + 50, y2 + HEIGHT - 22],
  ];
  const lowest = Math.max(y1, y2) + HEIGHT + SAG / 2;
  return { start, bend: [(x1 + x2) / 2 + 50, lowest + SAG * 1.5], end, lowest };
}

function arrow({ start, bend, end }) {
  const degrees = (Math.atan2(end[1] - bend[1], end[0] - bend[0]) * 180) / Math.PI;
  const shape = `<path d="M${start}Q${bend} ${end}"/><path d="M-19-12 0 0-19 12" transform="translate(${end})rotate(${degrees})"/>`;
  return `<g class="arrow casing">${shape}</g><g class="arrow">${shape}</g>`;
}

/** Each picture takes some milliseconds to read, so they are added one to a task. */
export function addCourts(svg) {
  for (const face of svg.querySelectorAll("[data-figure]")) {
    const add = async ({ default: figures }) => {
      await new Promise((resolve) => setTimeout(resolve));
      const url = imageUrl(figures[face.dataset.figure]);
      face.insertAdjacentHTML("beforeend", `<image href='${url}' ${OUTLINE}/>`);
    };
    // The card reads well without its picture.
    courtsDrawn = courtsDrawn.then(() => withAsset("courts.js", add)).catch(() => {});
  }
}

/** A picture that is no part of a game, in a shadow root of its own, away from a board's styles. */
export function showPicture(holder, svg) {
  for (const hook of ["data-card", "data-in", "data-pile", "data-mark"]) {
    for (const part of svg.querySelectorAll(`[${hook}]`)) part.removeAttribute(hook);
  }
  const frame = holder.shadowRoot ?? holder.attachShadow({ mode: "open" });
  frame.adoptedStyleSheets = [diagramSheet()];
  frame.replaceChildren(svg);
}
