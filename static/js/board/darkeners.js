// Dark Reader recolours every style sheet that it finds, which spoils cards and marks. The board
// has a dark theme of its own, so it keeps Dark Reader out and uses that theme instead.

let watcher;

/** The rules still apply everywhere, but Dark Reader takes them to be for print and skips them. */
export const keepColours = (css) => `@media print, only screen {${css}}`;

export function sheetOf(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(keepColours(css));
  return sheet;
}

/** Marks each board, now and whenever Dark Reader is turned on or off. */
export function followDarkReader(board) {
  const page = document.documentElement;
  const mark = (each) =>
    each.toggleAttribute("data-darkened", page.dataset.darkreaderScheme === "dark");
  mark(board);
  if (watcher) return;
  watcher = new MutationObserver(() => {
    for (const { shadowRoot } of document.querySelectorAll("upcard-game")) {
      shadowRoot.querySelectorAll(".board").forEach(mark);
    }
  });
  watcher.observe(page, { attributeFilter: ["data-darkreader-scheme"] });
}
