// The board's card faces and back, as a style sheet of images.
import { BACK, body, corners, FOUR_COLOUR_INKS, INKS, imageUrl, pip, RANKS, SUITS } from "./art.js";

// Each picture has its own paper, so that nothing can darken the paper without the ink.
const PAPER = '<rect x="-9" y="-9" width="118" height="158" fill="#fffefb"/>';

const image = (drawing, viewBox) => `url('${imageUrl(drawing, viewBox)}')`;

/** The class is for pictures.js, which has each picture parsed ahead of its card. */
const faceOf = ([rank, suit]) =>
  `:is([data-card="${rank}${suit}"],.picture-${13 * SUITS.indexOf(suit) + RANKS.indexOf(rank)})>.face`;

function suitRules(suit, ink, scope) {
  const inked = (drawing, viewBox) => image(`<g fill="${ink}">${PAPER}${drawing}</g>`, viewBox);
  const faces = [...RANKS].map((rank) => {
    const code = rank + suit;
    return `${scope}${faceOf(code)}{background-image:${inked(corners(code) + body(code))}}`;
  });
  // The strip that piles.css lays under the rank of a card in a sideways fan.
  const strip = inked(pip(suit, 16, 15, 24), "0 0 43 102.2");
  return [`${scope}[data-card$="${suit}"]{--fanned-suit:${strip}}`, ...faces];
}

/** For empty foundations and confetti. */
function whiteSuitRule(suit) {
  const symbol = image(`<g fill="#fff">${pip(suit, 50, 50, 100)}</g>`, "0 0 100 100");
  return `[data-pile="f${suit}"],.suit-${suit}{--white-suit:${symbol}}`;
}

/** Images are set directly: passed through a custom property, each is parsed at every restyle. */
export function facesCss() {
  const deck = (inks, scope) =>
    Object.entries(inks).flatMap(([suit, ink]) => suitRules(suit, ink, scope));
  return [
    `:where(.face),.face::after{background-image:${image(BACK)}}`,
    ...[...SUITS].map(whiteSuitRule),
    ...deck(INKS, ""),
    ...deck(FOUR_COLOUR_INKS, '[data-deck="four-colour"] '),
  ].join("\n");
}

/** `figures` is what courts.js holds: a drawing for each court card. */
export const courtsCss = (figures) =>
  Object.entries(figures)
    .map(
      ([code, figure]) => `${faceOf(code)}::before{content:"";background-image:${image(figure)}}`,
    )
    .join("\n");
