// Words that are too long for their place scroll. The next ones must be read from their start.

const REFILLED = ".message, .aside, .step-text";

/** It watches only what has been scrolled, since to set a scroll position costs a layout. */
export function rewindNewWords(board) {
  const scrolled = new Set();
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    for (const panel of scrolled) panel.scrollTop = 0;
    scrolled.clear();
  });
  const note = ({ target }) => {
    if (!target.matches(REFILLED) || !target.scrollTop) return;
    scrolled.add(target);
    watcher.observe(target, { childList: true, subtree: true });
  };
  board.addEventListener("scroll", note, { capture: true });
}
