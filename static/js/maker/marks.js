// What can be highlighted: a tick box for each pile and each card in view, and a diagram's arrow.
import { dealNumber, tableOf } from "../cards/dealing.js";
import { COLUMNS, FACE_DOWN, FOUNDATIONS, Mistake } from "../cards/notation.js";
import { cardName, pileName } from "../cards/words.js";
import { make } from "../dom.js";

/** `start` has a deal or a position. Only the `piles` that will be drawn are offered. */
export function offerMarks(form, game, start, piles) {
  const inView = cardsInView(game, start);
  if (!inView) return; // The ticks are kept while a position is half typed.
  const cards = inView.map((card) => [card, cardName(card)]);
  offerTicks(form.querySelector(".ticks"), [...cards, ...piles.map((it) => [it, pileName(it)])]);
  const targets = COLUMNS.map((column) => [column, pileName(column)]);
  if (piles.includes("discard")) targets.push(["x", "The discard pile"]);
  if (piles.includes(FOUNDATIONS[0])) targets.push(["f", "Its foundation"]);
  offerOptions(form.elements["arrow-from"], [["", "No card"], ...cards]);
  offerOptions(form.elements["arrow-to"], targets);
}

/** As a word of `mark`, or "" if there is none. */
export function arrowOf({ elements }) {
  const card = elements["arrow-from"].value;
  return card && `${card}-${elements["arrow-to"].value}`;
}

/** Controls that would not change are left alone, so that they keep the focus. */
const areOffered = (controls, choices) =>
  String(controls.map(({ value }) => value)) === String(choices.map(([value]) => value));

function offerTicks(holder, choices) {
  const boxes = [...holder.querySelectorAll("input")];
  if (areOffered(boxes, choices)) return;
  const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
  const box = (value) =>
    make("input", { type: "checkbox", name: "mark", value, checked: ticked.includes(value) });
  holder.replaceChildren(...choices.map(([value, name]) => make("label", {}, box(value), name)));
}

function offerOptions(select, choices) {
  if (areOffered([...select.options], choices)) return;
  const chosen = select.value;
  select.replaceChildren(
    ...choices.map(([value, name]) => make("option", { value, selected: value === chosen }, name)),
  );
}

function cardsInView(game, start) {
  if (!start.position && !dealNumber(start.deal ?? "")) return [];
  try {
    const { piles } = tableOf(game, start);
    const tops = ["waste", "reserve"].flatMap((pile) => piles[pile]?.slice(-1) ?? []);
    return [...COLUMNS.flatMap((pile) => piles[pile]), ...tops].filter((c) => c !== FACE_DOWN);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return null;
  }
}
