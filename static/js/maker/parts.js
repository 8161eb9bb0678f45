// Small things that the editors of the embedding page are made of.
import { SUITS } from "../cards/art.js";
import { FACE_DOWN } from "../cards/notation.js";
import { make } from "../dom.js";

/** As in "10♥". The selector after the suit keeps phones from drawing an emoji. */
export function shortName(code) {
  if (code === FACE_DOWN) return "?";
  return `${code[0].replace("T", "10")}${"♣♦♥♠"[SUITS.indexOf(code[1])]}\ufe0e`;
}

export function cardButton(code, label) {
  const button = make("button", { type: "button", className: "chip", value: code });
  button.dataset.face = shortName(code);
  button.setAttribute("aria-label", label);
  return button;
}
