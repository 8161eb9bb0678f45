// The board's card faces and back, as a style sheet of images.
import outlines from "upcard:ranks";
import { BACK, body, FOUR_COLOUR_INKS, INKS, imageUrl, isCourt, pip, RANKS, SUITS } from "./art.js";
import { corners } from "./corners.js";

// Each picture has its own paper, so that nothing can darken the paper without the ink.
const PAPER = '<rect x="-9" y="-9" width="1318" height="158" fill="#fffefb"/>';

/** As in css/board/small-cards.css. */
const SMALL_TABLE = "(width < 620px) or (height < 400px)";

/** For a card that is narrower than a finger: the rank and suit fill the strip that a column shows. */
function compactFace([rank, suit]) {
  const place = `translate(5 38)scale(${rank === "T" ? 0.27 : 0.31} .3)`;
  const panel = isCourt(rank)
    ? '<rect x="6" y="66" width="88" height="68" rx="5" opacity=".13"/>'
    : "";
  return `<path transform="${place}" d="${outlines[rank]}"/>${pip(suit, 79, 22, 34)}${panel}${pip(suit, 50, 100, 58)}`;
}

/** It is stretched to its box. Keeping its shape would shift the cards at the ends of a row. */
function image(drawing, size = "100 140") {
  const url = imageUrl(drawing, `0 0 ${size}`).replace("<svg", '<svg preserveAspectRatio="none"');
  return `url('${url}')`;
}

/** A card is named by `data-card` if it is in play, and elsewhere by a class with its number. */
function facesOf(attribute, codes, { scope = "", part = "" } = {}) {
  const number = ([rank, suit]) => 13 * SUITS.indexOf(suit) + RANKS.indexOf(rank);
  const holders = [attribute, ...codes.map((code) => `.picture-${number(code)}`)];
  return holders.map((holder) => `${scope} ${holder}>.face${part}`).join();
}

/**
 * A suit's thirteen faces are one image. Chromium makes a document of each SVG image and visits
 * them all after every task, so that 52 of them would add 6 ms to the animation of a deal.
 */
function suitRules(suit, ink, scope, faceOf) {
  const inked = (drawing, size) => image(`<g fill="${ink}">${PAPER}${drawing}</g>`, size);
  const codes = [...RANKS].map((rank) => rank + suit);
  const row = codes.map(
    (code, place) => `<g transform="translate(${100 * place})">${faceOf(code)}</g>`,
  );
  // The strip that piles.css lays under the rank of a card in a sideways fan.
  const fanned = ` .fanned>[data-card$="${suit}"]:not(:last-child)>.face::before`;
  return [
    `${facesOf(`[data-card$="${suit}"]`, codes, { scope })}{background-size:1300% 100%;
      background-image:${inked(row.join(""), "1300 140")}}`,
    `${scope}${fanned}{background-image:${inked(pip(suit, 16, 15, 24), "43 102.2")}}`,
  ];
}

function rankRule(rank, place) {
  const codes = [...SUITS].map((suit) => rank + suit);
  return `${facesOf(`[data-card^="${rank}"]`, codes)}{background-position:${(place * 100) / 12}% 0}`;
}

/** For empty foundations and confetti. */
function whiteSuitRule(suit) {
  const symbol = image(`<g fill="#fff">${pip(suit, 50, 50, 100)}</g>`, "100 100");
  return `[data-pile^="f${suit}"],.suit-${suit}{--white-suit:${symbol}}`;
}

/** Images are set directly: passed through a custom property, each is parsed at every restyle. */
export function facesCss() {
  const decks = (scope, faceOf) =>
    [
      [INKS, scope],
      [FOUR_COLOUR_INKS, `${scope}[data-deck="four-colour"]`],
    ].flatMap(([inks, within]) =>
      Object.entries(inks).flatMap(([suit, ink]) => suitRules(suit, ink, within, faceOf)),
    );
  return [
    `:where(.face){background-image:${image(BACK)}}`,
    ...[...SUITS].map(whiteSuitRule),
    ...[...RANKS].map(rankRule),
    ...decks("", (code) => corners(code) + body(code)),
    `@container table ${SMALL_TABLE}{`,
    ...decks('[data-table~="small-cards"]', compactFace),
    "}",
  ].join("\n");
}

/** `figures` is what courts.js holds: a drawing for each court card. */
export const courtsCss = (figures) =>
  Object.entries(figures)
    .map(([code, figure]) => {
      const courts = facesOf(`[data-card="${code}"]`, [code], { part: "::before" });
      return `${courts}{content:"";background-image:${image(figure)}}`;
    })
    .join("\n");
