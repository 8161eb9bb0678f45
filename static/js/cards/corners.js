// The top of a card's face. It is apart from art.js, which the build reads to make the outlines.
import outlines from "upcard:ranks";
import { pip } from "./art.js";

/** The rank and the small suit beside it. tools/site/ranks.mjs supplies the outlines. */
export function corners([rank, suit]) {
  // The 10 is narrowed to fit the strip that a sideways fan shows.
  const place = `translate(7 27.5)scale(${rank === "T" ? 0.176 : 0.2} .2)`;
  return `<path transform="${place}" d="${outlines[rank]}"/>${pip(suit, 81, 17, 24)}`;
}
