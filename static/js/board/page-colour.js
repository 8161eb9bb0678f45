// On a page that is all board, what shows round the board and the browser's own bars take the
// felt's colour. Only our own pages have such a board.

export function colourPageLike(board) {
  function follow() {
    if (!board.isConnected) return;
    const { backgroundColor } = getComputedStyle(board);
    document.documentElement.style.backgroundColor = backgroundColor;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
  }

  follow();
  const attributeFilter = ["data-felt", "data-theme", "data-darkened"];
  new MutationObserver(follow).observe(board, { attributeFilter });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", follow);
}
