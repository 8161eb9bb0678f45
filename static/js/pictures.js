// The cards' pictures, kept out of the way of start-up and of moves.
import { courtsCss } from "./cards/faces.js";
import { keepColours } from "./darkeners.js";
import { withAsset } from "./release.js";

export const courtSheet = new CSSStyleSheet();
let courts = null;
let parsed = false;

const pause = () => new Promise(globalThis.requestIdleCallback ?? requestAnimationFrame);

/** The court pictures are large and the cards read well without them, so they come last. */
export function loadCourts() {
  const fillSheet = ({ default: figures }) => courtSheet.replace(keepColours(courtsCss(figures)));
  courts ??= withAsset("courts.js", fillSheet).catch(() => (courts = null));
  return courts;
}

/** A picture is parsed when first used, which would slow the move that turns its card up. */
export async function parsePictures(board) {
  await loadCourts();
  if (parsed) return;
  parsed = true;
  const probe = document.createElement("div");
  probe.style.cssText = "position:absolute;visibility:hidden;contain:strict";
  probe.appendChild(document.createElement("div")).className = "face";
  board.append(probe);
  for (let picture = 0; picture < 52; picture++) {
    await pause();
    probe.className = `picture-${picture}`;
    probe.getBoundingClientRect();
  }
  probe.remove();
}
