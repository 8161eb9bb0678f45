// The fields of the page's address, as they were meant before a chat or an editor had the link.

const ESCAPED_AMPERSAND = /^(amp;)+/;
const END_OF_A_SENTENCE = /[\s.,;:!?)\]"'”’»…*_。]{1,20}$/;
const UP_TO_THE_LAST_UNNAMED_CARD = /^[\s\S]*[\s/,.:]\?\??/;

export function addressFields() {
  const fields = new Map();
  for (const [escaped, value] of new URLSearchParams(location.search)) {
    const name = escaped.replace(ESCAPED_AMPERSAND, "");
    fields.set(name, asMeant(name, value));
  }
  return fields;
}

/** Drops the punctuation of the sentence round the link. A prompt's is its own, and `?` is a card. */
function asMeant(name, value) {
  if (name === "prompt") return value;
  const [kept] = (name === "position" && value.match(UP_TO_THE_LAST_UNNAMED_CARD)) || [""];
  return kept + value.slice(kept.length).replace(END_OF_A_SENTENCE, "");
}
