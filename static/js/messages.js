// Words a message as game/messages/ does. A script is given only the English sentences that it
// names. Any other language comes whole, with its own grammar: see language/words.js.
import sentences from "upcard:sentences";
import site from "upcard:site";

const LONGEST_QUOTE = 30;

/** The exports of words.js, or nothing while English is spoken. */
export let spoken;

export function speak(language) {
  spoken = language;
}

export const quoted = (text) =>
  worded("form.quoted", {
    text: text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text,
  });

const FORMATS = {
  quoted,
  list: (items) => items.join(", "),
  number: (number) => number.toLocaleString("en"),
  rank: (rank) => sentences.rank[rank],
  suit: (suit) => sentences.suit[suit],
};

export function worded(message, given) {
  const values = { site: site.name, ...given };
  const form = ["_zero", "_one"][values.count];
  const [section, name] = message.split(".");
  const own = sentences[section];
  const sentence = own[name] || own[name + form] || own[`${name}_other`];
  return (
    spoken?.worded(message, values, FORMATS) ||
    sentence.replace(/{{(\w+)(?:, (\w+))?}}/g, (_, name, kind) =>
      (FORMATS[kind] || String)(values[name]),
    )
  );
}
