// Gives the element the size of what it shows. css/element/box.css does the sums.
import { measuresOf } from "./small-board.js";

export function addRoom(root) {
  const room = root.appendChild(document.createElement("div"));
  room.className = "room";
  room.append(document.createElement("div"));
  return room;
}

export function fitDiagram(room, svg) {
  const { width, height } = svg?.viewBox.baseVal ?? {};
  resize(room, svg ? "for-diagram" : "for-problem", { across: width, down: height });
}

export function fitBoard(room, foreseen, request) {
  if (!foreseen.piles || !request.position) return resize(room, "", {});
  const { hasStock, ...numbers } = measuresOf(foreseen, request);
  resize(room, hasStock ? "for-board with-stock" : "for-board", numbers);
}

function resize(room, kind, numbers) {
  room.className = `room ${kind}`;
  for (const [name, value] of Object.entries(numbers)) room.style.setProperty(`--${name}`, value);
}
