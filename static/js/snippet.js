// The embedding page: turns its form into attributes, has them checked, and writes the snippets.
import { dealNumber } from "./cards/dealing.js";
import { FOUNDATIONS, findGame } from "./cards/notation.js";
import { check } from "./maker/check.js";
import { LineEditor } from "./maker/line-editor.js";
import { arrowOf, offerMarks } from "./maker/marks.js";
import { refuse, show, showChecking } from "./maker/output.js";
import { PositionEditor } from "./maker/position-editor.js";

const TYPING_MS = 250;

const form = document.querySelector(".maker");
const fields = form.elements;
const positionEditor = new PositionEditor(form, update);
const lineEditor = new LineEditor(form, update);
let timer;
let latest = null;
let hasChosenStart = false;

const checked = (name) => new FormData(form).getAll(name).join(" ");

/** The words of `data-for` that apply now. */
function situation() {
  const kind = fields.kind.value;
  const from = fields.from.value;
  const hasMoves = kind === "example" || (kind === "exercise" && fields["own-solution"].checked);
  const isWholeGame = kind === "board" && from === "deal";
  const drawsFoundations = kind === "diagram" && findGame(fields.game.value).piles.includes("fC");
  return new Set([
    kind,
    from,
    hasMoves && "moves",
    isWholeGame && "whole-game",
    drawsFoundations && "foundations",
    drawsFoundations && fields["no-foundations"].checked && "no-foundations",
  ]);
}

function startOf(now) {
  const game = fields.game.value;
  if (now.has("position")) return { game, position: fields.position.value.trim() };
  const deal = fields.deal.value.trim();
  // Moves, goals and highlights fit one deal, so for them "today" must not move on tomorrow.
  return { game, deal: now.has("board") ? deal : String(dealNumber(deal) || deal) };
}

function attributesOf(now) {
  const when = (word, value) => (now.has(word) ? value : "");
  const all = {
    mode: when("diagram", "diagram"),
    ...startOf(now),
    mark: now.has("whole-game") ? "" : `${checked("mark")} ${when("diagram", arrowOf(form))}`,
    prompt: when("example", fields.prompt.value) || when("exercise", fields.prompt.value),
    goal: when("exercise", fields.goal.value),
    moves: when("moves", lineEditor.text),
    start: when("example", fields.start.value),
    labels: when("diagram", checked("labels")),
    theme: fields.theme.value,
    hide: when("whole-game", checked("hide")) || when("no-foundations", "foundations"),
  };
  const trimmed = Object.entries(all).map(([name, value]) => [name, value.trim()]);
  return Object.fromEntries(trimmed.filter(([, value]) => value));
}

async function update() {
  clearTimeout(timer);
  const now = situation();
  const game = findGame(fields.game.value);
  for (const part of form.querySelectorAll("[data-for]")) {
    part.hidden = !part.dataset.for.split(" ").some((word) => now.has(word));
  }
  positionEditor.show(game);
  const isDrawn = (pile) => !(now.has("no-foundations") && FOUNDATIONS.includes(pile));
  offerMarks(form, game, startOf(now), game.piles.filter(isDrawn));
  if (now.has("moves")) lineEditor.startFrom(startOf(now));

  const asked = attributesOf(now);
  latest = asked;
  showChecking(now.has("exercise") ? "The solver is checking the goal…" : "Checking…");
  const answer = await check(fields.kind.value, fields.from.value, asked);
  const { problem, note = "", ...settled } = answer;
  if (latest !== asked) return;
  if (problem) refuse(problem);
  else show(fields.kind.value, { ...asked, ...settled }, note);
}

form.addEventListener("input", ({ target }) => {
  hasChosenStart ||= target.name === "from" || target.name === "deal";
  if (target.name === "kind" && !hasChosenStart) {
    fields.from.value = target.value === "board" ? "deal" : "position";
  }
  if (target.type !== "text") return update();
  latest = null;
  showChecking("Checking…");
  clearTimeout(timer);
  timer = setTimeout(update, TYPING_MS);
});
form.addEventListener("submit", (event) => event.preventDefault());
update();
