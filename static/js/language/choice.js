// Which language an element speaks, and fetching it. docs/languages.md gives the order.
import site from "upcard:site";
import { addressFields } from "../element/address.js";
import { assetUrl } from "../loading/assets.js";
import { unlessStalled } from "../loading/download.js";
import { speak } from "../messages.js";
import { stored } from "../stored.js";

/** The player's setting, once it has changed on this page. Storage may be blocked. */
export const SETTING = Symbol.for("upcard.language");

/** By code. English needs none, and stands in for one that could not be fetched. */
export const languages = { en: null };

export function languageOf(element) {
  const setting = window[SETTING] || stored("settings").language;
  const asked = [setting, langAround(element), ...navigator.languages];
  return asked.map(offeredFor).find(Boolean) || site.languages[0];
}

/** "de-AT" gets "de". */
export const offeredFor = (tag) =>
  site.languages.find((code) => RegExp(`^ *${code}(?![a-z])`, "i").test(tag));

/** On a page of ours that serves any language, only the address can ask for one. */
function langAround(node) {
  const holder = node.closest("[lang]");
  const { host } = node.getRootNode();
  if (!holder) return host && langAround(host);
  return "anyLanguage" in holder.dataset ? addressFields().get("lang") : holder.lang;
}

/** Gives nothing to wait for if it is there already. */
export const fetchLanguage = (code) =>
  !(code in languages) &&
  unlessStalled(import(assetUrl(`words-${code}.js`)), code)
    .catch(() => null)
    .then((language) => {
      languages[code] = language;
    });

export async function speakFor(element) {
  const code = languageOf(element);
  await fetchLanguage(code);
  speak(languages[code]);
}
