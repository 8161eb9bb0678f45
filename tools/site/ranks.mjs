// Takes the outlines of the ranks from their typeface, for static/js/cards/art.js.
import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import { RANKS } from "../../static/js/cards/art.js";

const FONT = "node_modules/@fontsource/roboto-slab/files/roboto-slab-latin-700-normal.woff";
// In fifths of a card's units, so that whole numbers are precise enough.
const CAP_HEIGHT = 110;
const LETTER_SPACING = 7.5;

function stepsOf(font, text) {
  const size = CAP_HEIGHT / (font.charToGlyph("H").getBoundingBox().y2 / font.unitsPerEm);
  let x = 0;
  return [...text].flatMap((char) => {
    const glyph = font.charToGlyph(char);
    const { x1, x2 } = glyph.getPath(0, 0, size).getBoundingBox();
    const { commands } = glyph.getPath(x - x1, 0, size);
    x += x2 - x1 + LETTER_SPACING;
    return commands;
  });
}

/** The same step with fewer numbers: a level or upright line, or a curve that goes on as it came. */
function shortest([type, ...numbers], [lastType, ...last]) {
  const [x, y] = numbers;
  if (type === "l" && y === 0) return ["h", x];
  if (type === "l" && x === 0) return ["v", y];
  const goesOn = lastType === "q" && x === last[2] - last[0] && y === last[3] - last[1];
  return type === "q" && goesOn ? ["t", ...numbers.slice(2)] : [type, ...numbers];
}

/** Every host page downloads these, so each step is given from the last, which is shorter. */
function outline(steps) {
  let [path, lastType, lastStep, pen] = ["", "", [], { x: 0, y: 0 }];
  for (const step of steps.filter(({ type }) => type !== "Z")) {
    const keys = ["x1", "y1", "x2", "y2", "x", "y"].filter((key) => key in step);
    const numbers = keys.map((key) => Math.round(step[key]) - pen[key[0]]);
    if (step.type !== "M" && numbers.every((number) => number === 0)) continue;
    const inFull = [step.type.toLowerCase(), ...numbers];
    const [type, ...given] = shortest(inFull, lastStep);
    path += (type === lastType ? " " : type) + given.join(" ");
    [lastType, lastStep, pen] = [type, inFull, { x: Math.round(step.x), y: Math.round(step.y) }];
  }
  return path.replaceAll(" -", "-");
}

export function rankOutlines() {
  const font = opentype.parse(new Uint8Array(readFileSync(FONT)).buffer);
  const outlineOf = (rank) => outline(stepsOf(font, rank.replace("T", "10")));
  return Object.fromEntries([...RANKS].map((rank) => [rank, outlineOf(rank)]));
}
