// Turns the attributes of a finished snippet back into what the form and its editors held.
import { tableOf } from "../cards/dealing.js";
import { findGame, isFoundation, Mistake } from "../cards/games.js";
import { canonical, isCard, parseMove, wordsOf } from "../cards/notation.js";
import { quoted } from "../messages.js";

const RULES = /[\w-]+ ?= ?\w*/g;

/** Throws a Mistake. What only the rules can find is left to the check that follows. */
export function workOf(attributes) {
  const {
    position = "",
    deal = "",
    prompt = "",
    moves = "",
    start = "",
    rules = "",
    goal,
  } = attributes;
  const [mode, theme, hide, labels] = ["mode", "theme", "hide", "labels"].map((name) =>
    attributes[name]?.toLowerCase(),
  );
  const game = findGame(attributes.game);
  const line = lineOf(moves);
  let kind = line.steps.length ? "example" : "board";
  if (goal) kind = "exercise";
  if (mode === "diagram") kind = "diagram";
  if (position || deal || kind !== "board") tableOf(findGame(game.id), { position, deal });
  if (!/^\d*$/.test(start) || start > line.steps.length) {
    throw new Mistake(`It opens at move ${quoted(start)}, which it does not have.`);
  }
  const marks = marksOf(game, attributes.mark ?? "");
  const arrowAt = kind === "diagram" ? marks.findIndex(parseMove) : -1;
  const [from = "", to = "1"] = arrowAt < 0 ? [] : marks.splice(arrowAt, 1)[0].split("-");
  const hidden = wordsOf(hide ?? "");
  const fields = {
    kind,
    game: game.id,
    rules: [...(game.hasHouseRules ? attributes.game.match(RULES) : []), rules].join(" ").trim(),
    from: position ? "position" : "deal",
    ...(position ? { position } : { deal }),
    prompt,
    goal: goal ? goalOf(goal) : "best",
    "own-solution": goal && line.steps.length ? "on" : "",
    "arrow-from": from,
    "arrow-to": to,
    theme: theme ?? "",
    labels: labels === undefined || labels === "false" ? "" : "labels",
    "no-foundations": hidden.includes("foundations") ? "on" : "",
    hide: hidden.join(" "),
  };
  return { fields, marks, line: { ...line, opensAt: Number(start) }, hasChosenStart: true };
}

/** As the rules write it, or null if the word is not a move. */
function moveOf(word) {
  if (word.toLowerCase() === "d") return "d";
  const move = parseMove(word);
  return move && `${move.source && `${move.source}:`}${move.card}-${move.to}`;
}

function lineOf(text) {
  const steps = [["", ""]];
  for (const [index, piece] of text.split(/\{([^{}]*)\}/).entries()) {
    if (index % 2) steps.at(-1)[1] = `${steps.at(-1)[1]} ${piece}`.trim();
    else if (/[{}]/.test(piece)) throw new Mistake("A brace round a comment has no partner.");
    else {
      for (const word of wordsOf(piece).filter((it) => !/^\d+$/.test(it))) {
        if (!moveOf(word)) throw new Mistake(`${quoted(word)} is not a move.`);
        steps.push([moveOf(word), ""]);
      }
    }
  }
  return { introduction: steps.shift()[1], steps };
}

function goalOf(text) {
  if (/^win\W*$/i.test(text)) return "win";
  const [, deed, count] = text.match(/^(empty|turn up)\W*(\d+)\W*$/i) ?? [];
  if (deed) return `${deed.toLowerCase()} ${Number(count)}`;
  const [, after, before] = text.match(/^(?:(?:left|leave)\W*(\d+)|(\d+) left)\W*$/i) ?? [];
  if (!(after ?? before)) throw new Mistake(`${quoted(text)} is not a goal.`);
  return Number(after ?? before) ? `left ${Number(after ?? before)}` : "win";
}

function marksOf(game, text) {
  return wordsOf(text).flatMap((word) => {
    if (word.toLowerCase() === "foundations") return game.piles.filter(isFoundation);
    if (isCard(canonical(word))) return canonical(word);
    return (
      game.piles.find((pile) => pile.toLowerCase() === word.toLowerCase()) ?? moveOf(word) ?? []
    );
  });
}
