// Where each pile and card of a diagram lies, in the units of art.js.

import { isCell, isColumn, isFoundation } from "./games.js";
import { FACE_DOWN } from "./notation.js";

export const WIDTH = 100;
export const HEIGHT = 140;
const PITCH = 118;
const BETWEEN_GROUPS = 30;
const BETWEEN_ROWS = 40;
const LABEL = 36;
const COUNT = 24;
const STEP_DOWN = 38;
const STEP_ON_A_BACK = 16;
const STEP_ACROSS = 37;
const ROW_OF_PLACES = 72;
/** How far each card of a squared pile lies from the one beneath it. */
const THICKNESS = 0.14;

/** Piles that stand together share a label. */
const groupOf = (name) =>
  isColumn(name) ? "columns" : isCell(name) ? "cells" : isFoundation(name) ? "foundations" : name;

/** Whether the number of its cards is written under a pile. */
export const isCounted = (name, cards) => ["stock", "reserve"].includes(name) && cards.length > 1;

/**
 * Returns the `places` of the piles that are drawn, the `labels`, and the size of it all. A group
 * that holds no card and is not `wanted` takes no room, and with `noGaps` nor does such a column.
 */
export function arrange(game, piles, { wanted, labelled, noGaps }) {
  const isDrawn = (name) => piles[name].length || wanted.includes(name);
  const members = (group) =>
    game.piles.filter(
      (name) =>
        groupOf(name) === group && piles[name] && !(noGaps && isColumn(name) && !isDrawn(name)),
    );
  const drawn = (...groups) => groups.filter((group) => members(group).some(isDrawn));
  // A part of a pyramid is drawn from the left edge too.
  const leftmost = Math.min(...members("columns").map((name) => (game.places[name - 1] || [0])[0]));
  const offsetOf = (name, index) => {
    const [halfCards, row] = game.places[name - 1] || [leftmost + 2 * index, 0];
    return [((halfCards - leftmost) * PITCH) / 2, row * ROW_OF_PLACES];
  };
  const spread = Math.max(0, Math.min(game.shown, piles.waste?.length || 0) - 1) * STEP_ACROSS;
  const widthOf = (group) =>
    Math.max(...members(group).map((name, index) => offsetOf(name, index)[0])) +
    PITCH +
    (group === "waste" ? spread : 0);
  const roomFor = (groups) =>
    groups.reduce((sum, group) => sum + widthOf(group), 0) + (groups.length ? BETWEEN_GROUPS : 0);

  const [places, labels] = [{}, []];
  let width = 0;
  function put(groups, x, y) {
    for (const group of groups) {
      for (const [index, name] of members(group).entries()) {
        const [across, down] = offsetOf(name, index);
        places[name] = [x + across, y + down];
      }
      const right = x + widthOf(group) - PITCH + WIDTH;
      if (labelled && !(group === "columns" && game.places.length))
        labels.push({ group, x: (x + right) / 2, y: y - 15 });
      width = Math.max(width, right);
      x += widthOf(group);
    }
  }

  let y = labelled ? LABEL : 0;
  let beside = drawn("stock", "waste", "reserve");
  let left = roomFor(beside);
  if (drawn("cells", "foundations").length) {
    const [sources, homes] = [drawn("stock", "waste", "cells"), drawn("foundations")];
    const overhang = roomFor(homes) - roomFor(["columns"]);
    beside = drawn("reserve");
    left = Math.max(roomFor(beside), roomFor(sources) + overhang);
    put(sources, 0, y);
    put(homes, left - overhang, y);
    // A label of the second row keeps clear of the count above it.
    y += HEIGHT + BETWEEN_ROWS + (labelled ? LABEL + COUNT : 0);
  }
  put(beside, 0, y);
  put(["columns"], left, y);
  put(drawn("discard"), left + roomFor(["columns"]), y);

  const bottomOf = (name) =>
    placeOfCard(game, places[name], name, piles[name])[1] +
    HEIGHT +
    isCounted(name, piles[name]) * COUNT;
  return { places, labels, width, height: Math.max(...Object.keys(places).map(bottomOf)) };
}

/** Where a card lies, given the place of its pile. Without a depth, it is the top card. */
export function placeOfCard(game, [x, y], name, cards, depth = Math.max(0, cards.length - 1)) {
  if (isColumn(name)) {
    // Where backs are dealt there are many, so they lie closer.
    const backs = game.columns.face_up
      ? cards.slice(0, depth).filter((card) => card === FACE_DOWN).length
      : 0;
    return [x, y + (depth - backs) * STEP_DOWN + backs * STEP_ON_A_BACK];
  }
  if (name === "waste") {
    return [x + Math.max(0, depth - Math.max(0, cards.length - game.shown)) * STEP_ACROSS, y];
  }
  const below = Math.max(0, cards.length - 1 - depth) * THICKNESS;
  return [x + below / 2, y + below];
}
