// How to play, in a few pictures to step through.
import { addCourts, drawDiagram, showPicture } from "../cards/diagram.js";
import { findGame } from "../cards/games.js";
import { parseMarks } from "../cards/marks.js";
import { wordsOf } from "../cards/notation.js";
import { worded } from "../messages.js";

export function showSteps(holder, gameId, own) {
  const game = findGame(gameId);
  const find = (selector) => holder.querySelector(selector);
  let at;

  function show(index) {
    at = index % own.length;
    showPicture(find(".step-picture"), pictureOf(game, own[at]));
    find(".step-text").textContent = own[at].text;
    find(".step-count").textContent = worded("welcome.step", { number: at + 1, steps: own.length });
    find(".step-on").textContent =
      at + 1 < own.length ? worded("welcome.next") : worded("welcome.again");
    find(".step-back").setAttribute("aria-disabled", at === 0);
  }

  find(".step-back").addEventListener("click", () => at > 0 && show(at - 1));
  find(".step-on").addEventListener("click", () => show(at + 1));
  show(0);
}

function pictureOf(game, { piles: written, mark, base }) {
  const piles = Object.fromEntries(
    Object.entries(written).map(([name, cards]) => [name, wordsOf(cards)]),
  );
  const marks = parseMarks(piles, mark);
  const svg = drawDiagram(game, piles, { base, marks });
  addCourts(svg);
  return svg;
}
