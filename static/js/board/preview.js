// Lays a board's cards out before Python is up, wherever they can be known without it.
import { FACE_DOWN } from "../cards/notation.js";
import { pileName } from "../cards/words.js";
import { isStudy, requestOf } from "../element/request.js";
import { measuresOf } from "../element/small-board.js";
import { stored } from "../stored.js";
import { bury } from "../table/cards.js";
import { rewindNewWords } from "../table/rewinding.js";
import { followTextSize } from "../table/text-size.js";
import { foresee } from "./first-picture.js";
import { colourPageLike } from "./page-colour.js";

/** The settings that change how the table looks. */
const LOOKS = ["deck", "hand", "theme", "clock", "felt", "back"];
/** As `layout_of` in game/ui/screen/table.py names them. */
const LAYOUT = ["game", "family", "fan"];

const previewed = new WeakSet();

/** Tells css/board/fit.css how much of the table a position needs. */
export function fitTable(element, board) {
  const [request, foreseen] = [requestOf(element), foresee(element)];
  const { hasStock, across: _across, above: _above, ...sizes } = measuresOf(foreseen, request);
  if (request.position && foreseen.piles) board.dataset.fit = hasStock ? "all" : "no-stock";
  else delete board.dataset.fit;
  for (const [name, size] of Object.entries(sizes)) board.style.setProperty(`--fit-${name}`, size);
}

/** Says whether there were cards to show. */
export function showPreview(element, board) {
  const request = requestOf(element);
  const { game, piles, texts } = foresee(element);
  const settings = stored("settings");
  for (const name of LOOKS) if (settings[name]) board.dataset[name] = settings[name];
  for (const name of LAYOUT) {
    if (game[name]) board.dataset[name] = game[name];
    else delete board.dataset[name];
  }
  if (!previewed.has(board)) {
    previewed.add(board);
    followTextSize(board);
    rewindNewWords(board);
    if (element.hasAttribute("page")) colourPageLike(board);
  }
  board.dataset.mode = isStudy(request) ? "practice" : request.moves ? "replay" : "play";
  layOut(board, piles ?? {});
  for (const field of board.querySelectorAll("[data-text]")) {
    const text = texts?.[field.dataset.text];
    if (text !== undefined) field.textContent = text;
  }
  return board.toggleAttribute("data-preview", Boolean(piles));
}

function layOut(board, piles) {
  const shape = board.querySelector("template.card-shape").content.firstElementChild;
  for (const card of board.querySelectorAll(".pile .card")) card.remove();
  let tallest = 0;
  for (const pile of board.querySelectorAll("[data-pile]")) {
    const codes = piles[pile.dataset.pile] ?? [];
    pile.querySelector(".spot").setAttribute("aria-label", pileName(pile.dataset.pile));
    pile.style.setProperty("--upcard--count", codes.length);
    if (pile.matches(".column")) tallest = Math.max(tallest, codes.length);
    for (const [depth, code] of codes.entries()) {
      const card = pile.appendChild(shape.cloneNode(true));
      card.style.setProperty("--depth", depth);
      if (code !== FACE_DOWN) Object.assign(card.dataset, { card: code, in: pile.dataset.pile });
    }
    bury(pile);
  }
  board.querySelector(".felt").style.setProperty("--upcard--tallest", tallest);
}
