// Puts a game's piles on the felt, as game/ui/table/layout.py describes them.
import { speakAs } from "../board/board-words.js";
import { findGame } from "../cards/games.js";
import { pileName } from "../cards/words.js";

/** The numbers of each part become custom properties, from which layout.css places it. */
export function layTable(board, { game, traits, numbers, piles, trays, seen }) {
  const felt = board.querySelector(".felt");
  const shapes = board.querySelector(".pile-shapes").content;
  const copyOf = (kind) => shapes.querySelector(`.${kind}`).cloneNode(true);
  speakAs(board);
  const described = findGame(game);
  const pileOf = ({ name, kind, numbers }) => {
    const label = pileName(described, name);
    const pile = placed(copyOf(kind), numbers);
    pile.dataset.pile = name;
    pile.classList.toggle("fanned", name === "waste" && traits.includes("fan"));
    pile.querySelector(".spot").setAttribute("aria-label", label);
    if (pile.hasAttribute("role")) pile.setAttribute("aria-label", label);
    return pile;
  };
  for (const old of felt.querySelectorAll(".pile, .tray")) old.remove();
  felt.prepend(
    ...trays.map((tray) => placed(copyOf(tray.name), tray.numbers)),
    ...piles.map(pileOf),
  );
  placed(felt.querySelector(".seen"), seen.numbers);
  placed(felt, numbers).dataset.laidFor = game;
  board.dataset.table = traits.join(" ");
}

const given = new WeakMap();

function placed(element, numbers) {
  for (const name in given.get(element)) element.style.removeProperty(`--${name}`);
  for (const [name, number] of Object.entries(numbers))
    element.style.setProperty(`--${name}`, number);
  given.set(element, numbers);
  return element;
}
