// A tick box for each pile, and for each card in view, that can be highlighted.
import { dealNumber, dealt } from "../cards/dealing.js";
import { COLUMNS, FACE_DOWN, Mistake, parsePosition } from "../cards/notation.js";
import { cardName, pileName } from "../cards/words.js";
import { make } from "./parts.js";

export function offerMarks(holder, game, start) {
  const cards = cardsInView(game, start);
  if (!cards) return; // The ticks are kept while a position is half typed.
  const choices = [
    ...cards.map((c) => [c, cardName(c)]),
    ...game.piles.map((p) => [p, pileName(p)]),
  ];
  const boxes = [...holder.querySelectorAll("input")];
  if (String(boxes.map((box) => box.value)) === String(choices.map(([value]) => value))) return;
  const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
  holder.replaceChildren(
    ...choices.map(([value, name]) => {
      const checked = ticked.includes(value);
      return make(
        "label",
        {},
        make("input", { type: "checkbox", name: "mark", value, checked }),
        name,
      );
    }),
  );
}

function cardsInView(game, { deal, position }) {
  if (!position && !dealNumber(deal ?? "")) return [];
  try {
    const { piles } = position ? parsePosition(game, position) : dealt(game, dealNumber(deal));
    const tops = ["waste", "reserve"].flatMap((pile) => piles[pile]?.slice(-1) ?? []);
    return [...COLUMNS.flatMap((pile) => piles[pile]), ...tops].filter((c) => c !== FACE_DOWN);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return null;
  }
}
