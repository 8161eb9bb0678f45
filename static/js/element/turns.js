// Elements take turns to draw, a few to a task, so that a page full of them never stalls.

const TASK_MS = 5;
const waiting = new Set();

function drawSome(ms = TASK_MS) {
  if (waiting.size) setTimeout(drawSome);
  const end = performance.now() + ms;
  for (const draw of waiting) {
    if (performance.now() > end) return;
    waiting.delete(draw);
    draw();
  }
}

/**
 * Asking again before its turn has come draws it only once. What `canWait` starts in a task of its
 * own, apart from the one that runs embed.js. That about halves the longest task of diagrams.
 */
export function inTurn(draw, canWait) {
  if (!waiting.size) (canWait ? setTimeout : queueMicrotask)(drawSome);
  waiting.add(draw);
}

addEventListener("beforeprint", () => drawSome(Infinity));
