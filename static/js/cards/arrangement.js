// Where each pile and card of a diagram lies, in the units of art.js.
import { COLUMNS, FOUNDATIONS } from "./notation.js";

export const WIDTH = 100;
export const HEIGHT = 140;
const PITCH = 118;
const BETWEEN_GROUPS = 30;
const BETWEEN_ROWS = 40;
const LABEL = 36;
const COUNT = 24;
const STEP_DOWN = 38;
const STEP_ACROSS = 37;
/** How far each card of a squared pile lies from the one beneath it. */
const THICKNESS = 0.14;

/** Piles that stand together and share a label. A group that is not drawn takes no room. */
const GROUPS = {
  Stock: ["stock"],
  Waste: ["waste"],
  Reserve: ["reserve"],
  Columns: COLUMNS,
  Foundations: FOUNDATIONS,
  Discard: ["discard"],
};

/** Whether the number of its cards is written under a pile. */
export const isCounted = (name, cards) => ["stock", "reserve"].includes(name) && cards.length > 1;

/** The groups that hold cards or are `wanted`, as rows of what stands left of and above columns. */
function rowsOf(piles, wanted) {
  const isDrawn = (name) => piles[name] && (piles[name].length || wanted.includes(name));
  const drawn = (...labels) => labels.filter((label) => GROUPS[label].some(isDrawn));
  if (!drawn("Foundations").length) {
    return [{ left: drawn("Stock", "Waste", "Reserve"), main: ["Columns", ...drawn("Discard")] }];
  }
  return [
    { left: drawn("Stock", "Waste"), main: ["Foundations"] },
    { left: drawn("Reserve"), main: ["Columns"] },
  ];
}

/** Returns the `places` of the piles that are drawn, the `labels`, and the size of it all. */
export function arrange(piles, { fan, wanted, labelled }) {
  const spread = Math.max(0, Math.min(fan, piles.waste?.length || 0) - 1) * STEP_ACROSS;
  const widthOf = (label) => GROUPS[label].length * PITCH + (label === "Waste" ? spread : 0);
  const rows = rowsOf(piles, wanted);
  const left = Math.max(...rows.map((row) => row.left.reduce((sum, g) => sum + widthOf(g), 0)));
  const [places, labels] = [{}, []];
  let [x, y, width] = [0, -HEIGHT - BETWEEN_ROWS, 0];
  const put = (label) => {
    for (const [index, name] of GROUPS[label].entries()) places[name] = [x + index * PITCH, y];
    const right = x + widthOf(label) - PITCH + WIDTH;
    if (labelled) labels.push({ label, x: (x + right) / 2, y: y - 15 });
    width = Math.max(width, right);
    x += widthOf(label);
  };
  for (const row of rows) {
    // A label of the second row keeps clear of the count above it.
    [x, y] = [0, y + HEIGHT + BETWEEN_ROWS + (labelled ? LABEL + (y > 0) * COUNT : 0)];
    row.left.forEach(put);
    x = left ? left : -BETWEEN_GROUPS;
    for (const label of row.main) {
      x += BETWEEN_GROUPS;
      put(label);
    }
  }
  const below = (name) =>
    COLUMNS.includes(name)
      ? (piles[name].length - 1) * STEP_DOWN
      : isCounted(name, piles[name]) * COUNT;
  const bottoms = Object.keys(places).map((name) => places[name][1] + HEIGHT + below(name));
  return { places, labels, width, height: Math.max(y + HEIGHT, ...bottoms) };
}

/** Where a card lies, given the place of its pile. */
export function placeOfCard([x, y], name, depth, count, fan) {
  if (COLUMNS.includes(name)) return [x, y + depth * STEP_DOWN];
  if (name === "waste") return [x + Math.max(0, depth - Math.max(0, count - fan)) * STEP_ACROSS, y];
  const below = (count - 1 - depth) * THICKNESS;
  return [x + below / 2, y + below];
}
