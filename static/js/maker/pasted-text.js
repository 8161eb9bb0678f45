// Finds a board's attributes in pasted text, as editors, blogs and mail leave a snippet.
// The text is only ever searched: none of it becomes part of a page.
import { Mistake } from "../cards/games.js";

const NOT_A_SNIPPET =
  "There is no board in this text. Paste all of a snippet, with its <upcard-game> or <iframe>.";
const CUT_SHORT = "This snippet is cut short, or a quotation mark is missing.";
const MOST_TIMES_ESCAPED = 3;

const ELEMENT = /<upcard-game(?![\w-])/i;
const ADDRESS = /\/embed(?:\.html)?(?:\?|(?=["'”″\s]|$))/;
const QUOTE_ENTITY = /&(?:[lr]dquo|Prime|#822[01]|#8243);/g;
/** A curly quote may be part of a comment, so it ends a value only where the tag can go on. */
const TAG_GOES_ON = String.raw`(?=(?:\s+[\w-]+){0,3}\s*(?:=|/?>))`;
const VALUES = [
  String.raw`"([^"]*)"(?=[\s/>])`,
  String.raw`'([^']*)'(?=[\s/>])`,
  `["“”„″«»]([^]*?)["“”″«»]${TAG_GOES_ON}`,
  `['‘’‚′]([^]*?)['‘’′]${TAG_GOES_ON}`,
  String.raw`([^\s"'“”„‘’>]+)`,
];
const ATTRIBUTE = String.raw`\s*([^\s=<>/]+)(?:\s*=\s*(?:${VALUES.join("|")}))?`;

/** Returns the first board's `attributes`, and whether the text `hasMore`. Throws a Mistake. */
export function readSnippet(pasted) {
  let text = pasted.replace(/^(> )+/gm, "").replace(QUOTE_ENTITY, unescaped);
  for (let times = 0; times < MOST_TIMES_ESCAPED; times++) {
    if (/<(upcard-game|iframe)/i.test(text) || !/&(amp;)*(lt|#60|#x3c);/i.test(text)) break;
    text = unescaped(text);
  }
  const { fields, rest } = firstBoard(text);
  if (!fields) throw new Mistake(NOT_A_SNIPPET);
  const tidied = fields.map(([name, value]) => [name, value.replace(/\s+/g, " ").trim()]);
  const hasMore = ELEMENT.test(rest) || ADDRESS.test(rest);
  return { attributes: Object.fromEntries(tidied), hasMore };
}

function firstBoard(text) {
  const tags = [...text.matchAll(/<(upcard-game|iframe)(?![\w-])/gi)];
  for (const tag of tags) {
    const board = readTag(tag, text);
    if (board.fields) return board;
  }
  return { fields: tags.length ? null : fieldsOfAddress(text), rest: "" };
}

function readTag({ 0: opening, index }, text) {
  const pattern = new RegExp(ATTRIBUTE, "y");
  const fields = [];
  let end = index + opening.length;
  pattern.lastIndex = end;
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    const [, name, ...values] = found;
    fields.push([name.toLowerCase(), unescaped(values.join(""))]);
    end = pattern.lastIndex;
  }
  const rest = text.slice(end);
  if (!/^\s*\/?>/.test(rest)) throw new Mistake(CUT_SHORT);
  if (ELEMENT.test(opening)) return { fields, rest };
  return { fields: fieldsOfAddress(Object.fromEntries(fields).src ?? ""), rest };
}

/** Mail may have broken the address across lines. */
function fieldsOfAddress(text) {
  const address = text.trim().replace(/\s*\n\s*/g, "");
  const found = !address.includes("<script") && ADDRESS.exec(address);
  if (!found) return null;
  const query = new URLSearchParams(address.slice(found.index + found[0].length));
  return [...query].map(([name, value]) => [name.replace(/^(amp;)+/, ""), value]);
}

/** The browser knows every entity. It is shown them one at a time, and nothing else. */
function unescaped(text) {
  return text.replace(/&#?\w+;/g, (entity) => {
    return new DOMParser().parseFromString(`<p>${entity}`, "text/html").body.textContent;
  });
}
