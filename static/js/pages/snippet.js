// The embedding page: turns its form into attributes, has them checked, and writes the snippets.
import { dealNumber, tableOf } from "../cards/dealing.js";
import { withoutFoundations } from "../cards/diagram.js";
import { findGame, Mistake } from "../cards/games.js";
import { check, requireCards } from "../maker/check.js";
import { keepDraft, restoreDraft } from "../maker/draft.js";
import { choose, fillFields, readFields } from "../maker/fields.js";
import { offerGoals } from "../maker/goals.js";
import { HouseRules } from "../maker/house-rules.js";
import { LineEditor } from "../maker/line-editor.js";
import { Marks } from "../maker/marks.js";
import { refuse, show, showChecking } from "../maker/output.js";
import { PositionEditor } from "../maker/position-editor.js";
import { offerStartingOver } from "../maker/starting-over.js";

const TYPING_MS = 250;

const form = document.querySelector(".maker");
const fields = form.elements;
const positionEditor = new PositionEditor(form, update);
const lineEditor = new LineEditor(form, update);
const houseRules = new HouseRules(form);
const marks = new Marks(form);
const blankFields = readFields(form);
let timer;
let checking = new AbortController();
let hasChosenStart = false;

const checked = (name) => new FormData(form).getAll(name).join(" ");

/** All that the writer has done. */
const work = () => ({
  fields: readFields(form),
  pile: positionEditor.work,
  marks: marks.work,
  line: lineEditor.work,
  hasChosenStart,
});

/** Whatever is not given is as on a first visit. */
function takeUp(given) {
  fillFields(form, { ...blankFields, ...given.fields });
  positionEditor.work = given.pile ?? "1";
  marks.work = given.marks ?? [];
  lineEditor.work = given.line;
  hasChosenStart = Boolean(given.hasChosenStart);
}

/** The words of `data-for` that apply now. */
function situation() {
  const kind = fields.kind.value;
  const from = fields.from.value;
  const hasMoves = kind === "example" || (kind === "exercise" && fields["own-solution"].checked);
  const isWholeGame = kind === "board" && from === "deal";
  const drawsFoundations = kind === "diagram" && findGame(fields.game.value).foundations;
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
  const rules = now.has("diagram") ? "" : fields.rules.value.trim();
  const game = { game: fields.game.value, ...(rules && { rules }) };
  if (now.has("position")) return { ...game, position: fields.position.value.trim() };
  const deal = fields.deal.value.trim();
  // Moves, goals and highlights fit one deal, so for them "today" must not move on tomorrow.
  return { ...game, deal: now.has("board") ? deal : String(dealNumber(deal) || deal) };
}

function attributesOf(now) {
  const when = (word, value) => (now.has(word) ? value : "");
  const all = {
    mode: when("diagram", "diagram"),
    ...startOf(now),
    mark: now.has("whole-game") ? "" : `${marks.ticked} ${when("diagram", marks.arrow)}`,
    prompt: when("example", fields.prompt.value) || when("exercise", fields.prompt.value),
    goal: when("exercise", fields.goal.value),
    moves: when("moves", lineEditor.text),
    // Even at 0, it is what tells an example from a plain replay of a deal.
    start: when("example", fields.start.value),
    labels: when("diagram", checked("labels")),
    theme: fields.theme.value,
    hide: when("whole-game", checked("hide")) || when("no-foundations", "foundations"),
  };
  const trimmed = Object.entries(all).map(([name, value]) => [name, value.trim()]);
  return Object.fromEntries(trimmed.filter(([, value]) => value));
}

/** While the cards cannot be read, the choices that follow from them stay as they were. */
function offerChoices(now, game) {
  let table;
  try {
    table = tableOf(game, { ...startOf(now), rules: "" });
  } catch (error) {
    if (error instanceof Mistake) return;
    throw error;
  }
  offerGoals(fields.goal, game, table);
  const piles = now.has("no-foundations") ? withoutFoundations(table.piles) : { ...table.piles };
  if (now.has("diagram") && piles.stock) piles.stock = [];
  if (now.has("diagram") && piles.reserve) piles.reserve = piles.reserve.slice(-1);
  marks.offer(game, piles);
}

/** Something has changed, so the snippets and any check of them are out of date. */
function noteChange(words) {
  clearTimeout(timer);
  checking.abort();
  checking = new AbortController();
  keepDraft(work());
  showChecking(words);
}

async function update() {
  const now = situation();
  const game = findGame(fields.game.value);
  for (const part of form.querySelectorAll("[data-for]")) {
    part.hidden = !part.dataset.for.split(" ").some((word) => now.has(word));
  }
  // The work may be taken up tomorrow, when its moves would not fit that day's deal.
  if (now.has("moves") && lineEditor.hasMoves && /^today$/i.test(fields.deal.value)) {
    fields.deal.value = startOf(now).deal ?? fields.deal.value;
  }
  houseRules.show(game.id);
  positionEditor.show(game);
  offerChoices(now, game);
  noteChange(now.has("exercise") ? "The solver is checking the goal…" : "Checking…");

  const { signal } = checking;
  try {
    if (now.has("moves")) await lineEditor.startFrom(startOf(now), signal);
    if (!now.has("whole-game")) requireCards(startOf(now));
    const asked = attributesOf(now);
    const { note, warning, ...settled } = await check(fields.kind.value, asked, signal);
    const warnings = [now.has("moves") && lineEditor.warning, warning].filter(Boolean);
    if (!signal.aborted) show(fields.kind.value, { ...asked, ...settled }, note, warnings);
  } catch (error) {
    const preface = error instanceof Mistake ? "" : "This could not be checked. ";
    if (!signal.aborted) refuse(preface + error.message);
  }
}

form.addEventListener("input", ({ target }) => {
  if (target.name === "pile") return keepDraft(work()); // The snippet has not changed.
  if (target.options) choose(target, target.value);
  hasChosenStart ||= target.name === "from" || target.name === "deal";
  if (target.name === "kind" && !hasChosenStart) {
    fields.from.value = target.value === "board" ? "deal" : "position";
  }
  if (target.type !== "text") return update();
  noteChange("Checking…");
  timer = setTimeout(update, TYPING_MS);
});
form.addEventListener("submit", (event) => event.preventDefault());

offerStartingOver(document.querySelector(".starting-over"), {
  replace(given) {
    const old = work();
    takeUp(given);
    update();
    return JSON.stringify(old) === JSON.stringify(work()) ? null : old;
  },
  keeps(name, value) {
    if (name === "goal") return fields.goal.value !== "best";
    return name in attributesOf(situation()) || !value || value === "false";
  },
});
if (!restoreDraft(takeUp)) takeUp({});
update();
