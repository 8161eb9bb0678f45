// What a rules article needs beside its boards.

// Links to the full board take along the game that is under "Try it".
document.querySelector(".try").addEventListener("upcard:ready", ({ detail: { game, deal } }) => {
  for (const link of document.querySelectorAll("[data-full-board]")) {
    const lang = new URLSearchParams(link.search).get("lang");
    link.search = new URLSearchParams({ game, ...(deal && { deal }), ...(lang && { lang }) });
  }
});

// On paper, an answer cannot be opened.
addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll("details:not([open])");
  const setOpen = (open) => {
    for (const details of closed) details.open = open;
  };
  setOpen(true);
  addEventListener("afterprint", () => setOpen(false), { once: true });
});
