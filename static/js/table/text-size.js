// Tells a board's style sheet the browser's text size: see css/board/text-size.css.
import { make } from "../dom.js";

const LARGEST = 2;
/** The layout needs a board of this many --px each way, so on a tiny one the words grow less. */
const SMALLEST_BOARD = 160;

export function followTextSize(board) {
  const ruler = board.appendChild(make("div", { className: "text-ruler" }));
  const sizeOf = (part) => parseFloat(getComputedStyle(ruler, part).fontSize);

  function follow() {
    let scale = Math.min(sizeOf() / sizeOf("::before"), LARGEST);
    if (scale > 1) {
      scale = Math.min(scale, Math.min(board.offsetWidth, board.offsetHeight) / SMALLEST_BOARD);
    }
    if (board.toggleAttribute("data-large-text", scale > 1)) {
      board.style.setProperty("--px", `${scale}px`);
    } else {
      board.style.removeProperty("--px");
    }
  }

  follow();
  // It waits a frame, because to resize things from within an observer is an error.
  const watcher = new ResizeObserver(() => requestAnimationFrame(follow));
  for (const each of [ruler, board]) watcher.observe(each);
}
