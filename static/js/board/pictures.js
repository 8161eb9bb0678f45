// The cards' pictures, kept out of the way of start-up and of moves.
import { courtsCss } from "../cards/faces.js";
import { withAsset } from "../loading/release.js";
import { keepColours } from "./darkeners.js";

export const courtSheet = new CSSStyleSheet();
/** By number. Each also brings the image of its whole suit. */
const COURT_CARDS = [0, 13, 26, 39].flatMap((ace) => [ace + 10, ace + 11, ace + 12]);
let courts = null;
let parsed = false;

const nextFrame = () => new Promise(requestAnimationFrame);
const pause = () => new Promise((done) => setTimeout(done, 30));

/** The court pictures are large and the cards read well without them, so they come last. */
export function loadCourts() {
  const fillSheet = ({ default: figures }) => courtSheet.replace(keepColours(courtsCss(figures)));
  courts ??= withAsset("courts.js", fillSheet).catch(() => (courts = null));
  return courts;
}

/**
 * A picture is parsed when first used, and laid out when first painted at a size. Doing both while
 * the player looks at the table takes 2 ms off a deal.
 */
export async function parsePictures(board) {
  await loadCourts();
  if (parsed) return;
  parsed = true;
  const probe = document.createElement("div");
  probe.className = "rehearsal";
  probe.appendChild(document.createElement("div")).className = "face";
  board.querySelector(".felt").append(probe);
  for (const picture of COURT_CARDS) {
    await pause();
    probe.className = `rehearsal picture-${picture}`;
    await nextFrame();
  }
  await pause();
  probe.remove();
}
