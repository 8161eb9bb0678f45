// The preview and the two snippets. There is a snippet only while it is known to work.
import { findGame } from "../cards/games.js";
import { siteRoot } from "../loading/assets.js";
import { withCardsInWords } from "./wording.js";

const TITLES = {
  board: "Solitaire",
  diagram: "A solitaire position",
  example: "A worked example of solitaire",
  exercise: "A solitaire exercise",
};
const WHOLE_GAME_HEIGHT = 640;
/** Web servers commonly refuse an address that is longer. */
const LONGEST_ADDRESS = 8000;

const preview = document.querySelector(".preview");
const verdict = document.querySelector(".verdict");
const announcement = document.querySelector(".announcement");
let previewed = {};

export function show(kind, attributes, note, warnings) {
  say([...warnings, note].filter(Boolean).join(" "), warnings.length ? "warning" : "");
  announce(verdict.textContent || "The snippets are ready to copy.");
  for (const name of Object.keys({ deal: "", ...previewed })) {
    if (!(name in attributes)) preview.removeAttribute(name);
  }
  previewed = attributes;
  const holder = document.createElement("template");
  holder.innerHTML = "<upcard-game></upcard-game>";
  for (const [name, value] of Object.entries(attributes)) {
    for (const element of [preview, holder.content.firstChild]) element.setAttribute(name, value);
  }
  preview.hidden = false;
  offer(
    "script-snippet",
    `<script type="module" src="${siteRoot}embed.js"></script>\n${holder.innerHTML}`,
  );

  const address = `${siteRoot}embed.html?${new URLSearchParams(attributes)}`;
  if (address.length > LONGEST_ADDRESS) {
    return offer("frame-snippet", "", "This is too long for an address. Use the element.");
  }
  offer(
    "frame-snippet",
    `<iframe src="${address.replaceAll("&", "&amp;")}" title="${TITLES[kind]}" width="100%" height="${heightOf(kind, attributes)}" style="border: 0" allow="fullscreen; clipboard-write; web-share" loading="lazy"></iframe>`,
  );
}

export function showChecking(words) {
  say(words, "");
  withholdSnippets();
}

export function refuse(problem) {
  say(problem, "problem");
  announce(verdict.textContent);
  preview.hidden = true;
  withholdSnippets();
}

function withholdSnippets() {
  for (const id of ["script-snippet", "frame-snippet"]) {
    offer(id, "", "There is nothing to copy yet.");
  }
}

/** A frame cannot grow to fit, so it gets what these cards need on a phone. */
function heightOf(kind, { game, position }) {
  if (!position && kind !== "diagram") return WHOLE_GAME_HEIGHT;
  const table = findGame(game).waste || findGame(game).foundations ? 400 : 260;
  return kind === "example" || kind === "exercise" ? table + 140 : table;
}

function say(text, tone) {
  verdict.textContent = withCardsInWords(text);
  verdict.dataset.tone = tone;
}

/** A check follows every key. A screen reader hears only the outcome, and only when it changes. */
function announce(outcome) {
  if (announcement.textContent !== outcome) announcement.textContent = outcome;
}

function offer(id, snippet, excuse) {
  const button = document.querySelector(`[data-copies="${id}"]`);
  document.getElementById(id).textContent = snippet || excuse;
  button.disabled = !snippet;
  button.nextElementSibling.textContent = "";
}

async function copy(button) {
  const snippet = document.getElementById(button.dataset.copies);
  getSelection().selectAllChildren(snippet);
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    button.nextElementSibling.textContent = "Copied";
  } catch {
    button.nextElementSibling.textContent = "Selected: now copy it";
  }
}

for (const button of document.querySelectorAll("[data-copies]")) {
  button.addEventListener("click", () => copy(button));
}
