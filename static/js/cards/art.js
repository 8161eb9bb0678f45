// The drawings of the cards, as pieces of SVG. A card is 100 wide and 140 high.

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const INKS = { C: "#1b1f24", D: "#cf1c2c", H: "#cf1c2c", S: "#1b1f24" };
// Warm for the red suit and cool for the black, so that Canfield's colours can still be told.
export const FOUR_COLOUR_INKS = { C: "#14509e", D: "#cf5a00" };
/** Where a court card has its picture. Above it are the rank and suit, which a tight fan shows. */
export const PICTURE = { y: 35, width: 86 };
export const PANEL = `x="7" y="${PICTURE.y}" width="${PICTURE.width}" height="98" rx="4"`;

// Each suit fills a 100 by 100 box about the origin.
const STEM = "C5 35 9 43 17 48H-17C-9 43-5 35-4 23";
const leaf = (x, y) => `M${x - 22} ${y}a22 22 0 1 1 44 0a22 22 0 1 1-44 0Z`;
const SHAPES = {
  C: `${leaf(0, -26)}${leaf(-25, 11)}${leaf(25, 11)}M0-16 14 0 4 10V23${STEM}V10L-14 0Z`,
  D: "M0-50Q18-22 41 0Q18 22 0 50Q-18 22-41 0Q-18-22 0-50Z",
  H: "M0 47C-10 30-47 8-47-20C-47-36-36-46-24-46C-12-46-4-39 0-28C4-39 12-46 24-46C36-46 47-36 47-20C47 8 10 30 0 47Z",
  S: `M0-50C10-32 45-14 45 12C45 26 35 34 24 34C15 34 8 30 4 23${STEM}C-8 30-15 34-24 34C-35 34-45 26-45 12C-45-14-10-32 0-50Z`,
};

// For each number: the heights, from 0 to 1, of the pips in the side columns and in the middle.
const THIRDS = [0, 1 / 3, 2 / 3, 1];
const PIPS = {
  2: [[], [0.08, 0.92]],
  3: [[], [0, 0.5, 1]],
  4: [[0.06, 0.94], []],
  5: [[0.03, 0.97], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [THIRDS, [0.5]],
  T: [THIRDS, [1 / 6, 5 / 6]],
};

export const isCourt = ([rank]) => "JQK".includes(rank);

export function pip(suit, x, y, size, inverted = false) {
  const place = `translate(${x} ${y.toFixed(1)})scale(${(inverted ? -size : size) / 100})`;
  return `<path transform="${place}" d="${SHAPES[suit]}"/>`;
}

/** The pips. A court card is a plain panel until its picture arrives. */
export function body([rank, suit]) {
  if (rank === "A") return pip(suit, 50, 83, 62);
  if (isCourt(rank)) return `<rect ${PANEL} opacity=".08"/>${pip(suit, 50, 84, 46)}`;
  const [sides, middle] = PIPS[rank];
  const size = sides.length > 3 ? 21 : sides.length > 2 ? 24 : 27;
  const at = (x, height) => pip(suit, x, 39 + size / 2 + height * (92 - size), size, height > 0.5);
  return [...sides.map((h) => at(26, h) + at(74, h)), ...middle.map((h) => at(50, h))].join("");
}

/** The pattern alone. The colour behind it is the page's or the player's choice. */
export const BACK =
  '<pattern id="p" x="50" y="70" width="10" height="14" patternUnits="userSpaceOnUse"><path d="M5 0 10 7 5 14 0 7Z" fill="none" stroke="#fff" stroke-opacity=".4" stroke-width=".6"/><path d="M5 4.9 6.5 7 5 9.1 3.5 7Z" fill="#fff" opacity=".3"/></pattern>' +
  '<rect x="1" y="1" width="98" height="138" rx="8" fill="none" stroke="#fffdf7" stroke-width="7"/>' +
  '<rect x="9" y="9" width="82" height="122" rx="2" fill="url(#p)" stroke="#fff" stroke-opacity=".7" stroke-width=".8"/>' +
  '<path d="M50 35 75 70 50 105 25 70Z" fill="#fffdf7"/><path d="M50 39.5 71.8 70 50 100.5 28.2 70Z" fill="none" stroke="#c79a3b" stroke-width=".8"/>' +
  '<path d="M50 51Q52 68 63 70 52 72 50 89 48 72 37 70 48 68 50 51Z" fill="#c79a3b"/>';

export function imageUrl(drawing, viewBox = "0 0 100 140") {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${drawing}</svg>`;
  return `data:image/svg+xml,${svg.replace(/[#%']/g, (c) => `%${c.charCodeAt(0).toString(16)}`)}`;
}
