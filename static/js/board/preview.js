// Lays a board's cards out before Python is up, wherever they can be known without it.
import felts from "upcard:felts";
import { FACE_DOWN } from "../cards/notation.js";
import { isStudy, requestOf } from "../element/request.js";
import { measuresOf } from "../element/small-board.js";
import { stored } from "../stored.js";
import { bury } from "../table/cards.js";
import { layTable } from "../table/felt.js";
import { depthOver, showHeights } from "../table/heights.js";
import { rewindNewWords } from "../table/rewinding.js";
import { followTextSize } from "../table/text-size.js";
import { wordsOfBoard } from "./board-words.js";
import { foresee } from "./first-picture.js";
import { colourPageLike } from "./page-colour.js";

/** The settings that change how the table looks. */
const LOOKS = ["deck", "hand", "theme", "clock", "felt", "back"];

const previewed = new WeakSet();

/** Tells css/board/fit.css how much of the table a position needs. */
export function fitTable(element, board) {
  const [request, foreseen] = [requestOf(element), foresee(element)];
  const { hasStock, sizes } = measuresOf(foreseen, request);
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
  const { felt = felts[game.family].felt, pill, pills } = felts[game.id];
  if (board.dataset.game !== game.id) layTable(board, { ...felt, game: game.id });
  board.dataset.game = game.id;
  for (const button of board.querySelectorAll("[data-pressed=pill]")) {
    button.hidden = !pills[button.value];
    button.textContent = wordsOfBoard(board).names[pills[button.value]]?.[1] ?? "";
    button.setAttribute("aria-pressed", button.value === pill);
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
    // What was stored is in English.
    const isForeign = board.lang !== "en" && /[a-z]{2}/.test(text);
    if (text !== undefined && !isForeign) field.textContent = text;
  }
  return board.toggleAttribute("data-preview", Boolean(piles));
}

function layOut(board, piles) {
  const shape = board.querySelector("template.card-shape").content.firstElementChild;
  for (const card of board.querySelectorAll(".pile .card")) card.remove();
  const laid = [...board.querySelectorAll("[data-pile]")].map((element) => {
    const [name, cards] = [element.dataset.pile, []];
    for (const code of piles[name] ?? []) {
      const card = element.appendChild(shape.cloneNode(true));
      card.style.setProperty("--depth", depthOver(element, cards));
      if (code !== FACE_DOWN) Object.assign(card.dataset, { card: code, in: name });
      cards.push(card);
    }
    bury(element);
    return { name, element, cards };
  });
  showHeights(board.querySelector(".felt"), laid);
}
