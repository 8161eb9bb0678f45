// Tells a player that the site has a new address. This copy would go on working, but never be
// updated, and a browser keeps statistics by address.

import { make } from "../dom.js";
import { siteRoot } from "../loading/assets.js";

let isTold = false;

/** On a `board`, it stays until the next move, and then shows only between games. */
export function tellOfMove(home, board, isBetweenGames) {
  if (isTold) return;
  isTold = true;
  const link = make("a", { href: home }, new URL(home).host + new URL(home).pathname);
  const words = ["Upcard has moved to ", link, ". "];
  if (!board) {
    const here = make("a", { href: `${siteRoot}index.html` }, "the board here");
    const how = ["To take your record along, Export it on ", here, ", and Import it there."];
    document.querySelector("main").prepend(make("p", { role: "status" }, ...words, ...how));
    return;
  }
  const onclick = () => board.shadowRoot.querySelector("[data-command=export]").click();
  const how = [make("button", { onclick }, "Export your record"), " and Import it there."];
  const note = make("span", { slot: "note", className: "new-release moved" }, ...words, ...how);
  note.setAttribute("role", "status");
  board.append(note);
  const follow = () => (note.hidden = !isBetweenGames());
  new MutationObserver(follow).observe(board, { attributeFilter: ["data-moves"] });
}
