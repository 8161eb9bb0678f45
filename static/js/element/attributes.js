// Names in the console any mistake in the attributes that Python does not read.

import { wordsOf } from "../cards/notation.js";
import { quoted } from "../messages.js";
import { addressFields } from "./address.js";
import { ATTRIBUTES, FIELDS } from "./request.js";

const WORDS = {
  mode: ["diagram"],
  theme: ["light", "dark"],
  hide: ["bar", "games", "figures", "stats", "foundations", "gaps"],
  load: ["click"],
  labels: ["labels", "true", "false"],
};
const LOOKS = Object.keys(WORDS);
export const OBSERVED = [...ATTRIBUTES, ...LOOKS, "lang"];
export const LABELLED = "[labels]:not([labels=false])";

const INTERNAL = ["page", "preview"];
/** Attributes of every element that have no property of the same name. */
const GLOBAL = /^(class|is|role|exportparts|popover|item[a-z]+)$/;
/** Those of data, of ARIA and of frameworks. */
const OTHER_PEOPLES = /[^a-z]/;
const ONLY_FOR_PLAY = ["moves", "start", "goal", "prompt", "load"];

const warned = new WeakMap();

export function warn(element, mistake) {
  const said = warned.get(element) || new Set();
  if (!said.has(mistake)) console.warn(`<upcard-game>: ${mistake}`, element);
  warned.set(element, said.add(mistake));
}

/** The frame's address does for it what attributes do for an element. */
export function takeLooksFromAddress(element) {
  for (const [name, value] of addressFields()) {
    if (LOOKS.includes(name)) element.setAttribute(name, value);
    else if (![...FIELDS, "lang"].includes(name))
      warn(element, `The address has no field ${quoted(name)}.`);
  }
}

export function checkAttributes(element, request) {
  for (const name of element.getAttributeNames()) {
    if (WORDS[name]) checkWords(element, name);
    else if (!isKnown(element, name)) {
      warn(element, `There is no attribute ${quoted(name)}, only: ${OBSERVED.join(", ")}.`);
    }
  }
  if (request.deal && request.position) warn(element, "A deal does nothing beside a position.");
  if (element.getAttribute("mode") === "diagram") {
    const unused = ONLY_FOR_PLAY.filter((name) => request[name] || element.getAttribute(name));
    for (const name of unused) warn(element, `A diagram is still, so its ${name} does nothing.`);
  } else if (element.matches(`${LABELLED}, [hide~=foundations], [hide~=gaps]`)) {
    warn(element, 'Only mode="diagram" has labels, or can hide piles.');
  }
}

/** Style sheets match these attributes, so capitals and commas are put right in place. */
function checkWords(element, name) {
  const typed = element.getAttribute(name);
  const words = wordsOf(typed.toLowerCase());
  const unknown = (name === "hide" ? words : [words.join(" ")]).filter(
    (word) => word && !WORDS[name].includes(word),
  );
  for (const word of unknown) {
    warn(element, `${name} has no word ${quoted(word)}, only: ${WORDS[name].join(", ")}.`);
  }
  if (unknown.length < words.length && typed !== words.join(" ")) {
    element.setAttribute(name, words.join(" "));
  }
}

function isKnown(element, name) {
  if ([...OBSERVED, ...INTERNAL].includes(name)) return true;
  if (GLOBAL.test(name) || OTHER_PEOPLES.test(name)) return true;
  for (const property in element) if (property.toLowerCase() === name) return true;
  return false;
}
