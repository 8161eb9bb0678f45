// Tells a player that the site has a new address. This copy would go on working, but never be
// updated, and a browser keeps statistics by address.

import { make } from "../dom.js";
import { siteRoot } from "../loading/assets.js";
import { worded } from "../messages.js";

let isTold = false;

/** A sentence, as the nodes that put a link or a button in its place. */
function withElement(message, element) {
  const [before, after] = worded(message, { element: "\0" }).split("\0");
  return [before, element, after];
}

/** On a `board`, it stays until the next move, and then shows only between games. */
export function tellOfMove(home, board, isBetweenGames) {
  if (isTold) return;
  isTold = true;
  const link = make("a", { href: home }, new URL(home).host + new URL(home).pathname);
  const moved = withElement("offline.moved", link);
  if (!board) {
    const here = make("a", { href: `${siteRoot}index.html` }, worded("offline.this_board"));
    const how = withElement("offline.export_there", here);
    document.querySelector("main").prepend(make("p", { role: "status" }, ...moved, " ", ...how));
    return;
  }
  const onclick = () => board.shadowRoot.querySelector("[data-command=export]").click();
  const button = make("button", { onclick }, worded("offline.export"));
  const how = withElement("offline.then_import", button);
  const note = make(
    "span",
    { slot: "note", className: "new-release moved" },
    ...moved,
    " ",
    ...how,
  );
  note.setAttribute("role", "status");
  board.append(note);
  const follow = () => (note.hidden = !isBetweenGames());
  new MutationObserver(follow).observe(board, { attributeFilter: ["data-moves"] });
}
