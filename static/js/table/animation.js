// What every animation of a card has in common.

const latest = new WeakMap();
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** A `pace` multiplies the length of an animation, and 0 means none. */
export const isMoving = (pace) => pace > 0 && !reducedMotion.matches;

/** Only transforms are animated, because a browser can play those off the main thread. */
export const shifted = (x, y, width) => `translate(${x}px,${y}px) scaleX(${width})`;

export function play(element, path, timing) {
  // Left alone, even an animation that has ended makes Chromium play the next on the main thread.
  // That adds 20 ms to a move.
  latest.get(element)?.cancel();
  const animation = element.animate(path, timing);
  latest.set(element, animation);
  return animation;
}
