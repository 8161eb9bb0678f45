// On a page that is all board, what shows round the board and the browser's own bars take the
// felt's colour. Only our own pages have such a board.

/** The browser's bars follow the page's background. */
export function colourBrowser() {
  const { backgroundColor } = getComputedStyle(document.documentElement);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
}

export function colourPageLike(board) {
  function follow() {
    if (!board.isConnected) return;
    document.documentElement.style.backgroundColor = getComputedStyle(board).backgroundColor;
    colourBrowser();
  }

  follow();
  const attributeFilter = ["data-felt", "data-theme", "data-darkened"];
  new MutationObserver(follow).observe(board, { attributeFilter });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", follow);
}
