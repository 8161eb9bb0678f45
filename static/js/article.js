// In a rules article, links to the full board take along the game that is under "Try it".

document.querySelector(".try").addEventListener("upcard:ready", ({ detail: { game, deal } }) => {
  for (const link of document.querySelectorAll("[data-full-board]")) {
    link.search = new URLSearchParams(deal ? { game, deal } : { game });
  }
});
