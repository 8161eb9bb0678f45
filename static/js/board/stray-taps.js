// The rule of game/ui/input/taps.py, for buttons that Python does not know: a quick tap in the same place
// repeats the last one, and is ignored if the last one put something else there.

const QUICK_MS = 500;
const SAME_PLACE_PX = 36;

/** For a `click` on a `button` that has been acted on. `holder` has all that a repeat could hit. */
export function ignoreRepeats({ click, button }, holder) {
  if (!click.detail) return; // A key made it.
  const watching = new AbortController();

  function judge(event) {
    const isRepeat =
      event.timeStamp - click.timeStamp < QUICK_MS &&
      Math.hypot(event.x - click.x, event.y - click.y) < SAME_PLACE_PX &&
      !button.contains(holder.getRootNode().elementFromPoint(click.x, click.y));
    if (!isRepeat) return watching.abort();
    event.stopPropagation();
    event.preventDefault();
  }

  for (const kind of ["pointerdown", "pointerup", "click"]) {
    holder.addEventListener(kind, judge, { capture: true, signal: watching.signal });
  }
}
