// Gives the element the size of what it shows. css/element/box.css does the sums.
import { make } from "../dom.js";
import { measuresOf } from "./small-board.js";

export const addRoom = (root) => root.appendChild(make("div", { className: "room" }, make("div")));

export function fitDiagram(room, svg) {
  const { width, height } = svg?.viewBox.baseVal || {};
  resize(room, svg ? "for-diagram" : "for-problem", { across: width, down: height });
}

export function fitBoard(room, foreseen, request) {
  if (!foreseen.piles || !request.position) return resize(room, "", {});
  const { hasStock, shape, sizes } = measuresOf(foreseen, request);
  // On a phone, cards to be played are as large as can be. An example keeps its words near its
  // cards, unless its columns need the whole width.
  const isUpright = hasStock && (request.goal || !request.moves || shape.upright > 5);
  resize(room, isUpright ? "for-board upright" : "for-board", { ...shape, ...sizes });
}

function resize(room, kind, numbers) {
  room.className = `room ${kind}`;
  for (const [name, value] of Object.entries(numbers)) room.style.setProperty(`--${name}`, value);
}
