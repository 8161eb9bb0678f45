// Keeps what a board takes from the page round it. Or Space would turn the stock and a slide too.
import { PRESSING_KEYS } from "../dom.js";

const FIELDS_AND_DIALOGS = "input, textarea, select, dialog *, dialog";
const GESTURE = [
  ...["pointerdown", "pointermove", "pointerup"],
  ...["mousedown", "mousemove", "mouseup"],
  ...["touchstart", "touchmove", "touchend"],
];

/** Python listens in the shadow root, so it has had its say when an event gets to the element. */
export function keepInputFromHost(element) {
  const taken = new Set();
  element.addEventListener("keydown", (event) => {
    if (isTaken(event)) taken.add(event.code);
    else taken.delete(event.code);
  });
  // Some slide shows act when a key is released.
  for (const kind of ["keydown", "keypress", "keyup"]) {
    element.addEventListener(kind, (event) => taken.has(event.code) && event.stopPropagation());
  }

  // To a carousel, dragging a card would be a swipe.
  let isDragging = false;
  element.addEventListener("pointerdown", (event) => {
    isDragging = event.composedPath()[0].matches(".card[data-card], input");
  });
  element.addEventListener("pointermove", (event) => {
    isDragging &&= event.buttons > 0;
  });
  for (const kind of GESTURE) {
    element.addEventListener(kind, (event) => isDragging && event.stopPropagation(), {
      passive: true,
    });
  }
  element.addEventListener("pointerleave", (event) => {
    isDragging &&= event.pointerType === "touch"; // A finger's touchend is still to come.
  });
}

function isTaken(event) {
  const [target] = event.composedPath();
  if (event.defaultPrevented) return true;
  if (event.ctrlKey || event.metaKey || event.altKey) return target.matches("input, textarea");
  return (
    target.matches(FIELDS_AND_DIALOGS) ||
    (PRESSING_KEYS.includes(event.key) && target.matches("button, a"))
  );
}
