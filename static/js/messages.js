// Words a message as game/messages/ does, from the same file. The build gives each script only the
// sentences that it names.

const sentences = UPCARD_SENTENCES;

const LONGEST_QUOTE = 30;

export const quoted = (text) =>
  worded("form.quoted", {
    text: text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text,
  });

/** A card is given in words already, since scripts know it by its code. */
const FORMATS = {
  quoted,
  list: (items) => items.join(", "),
  number: (number) => number.toLocaleString("en"),
  rank: (rank) => sentences[`rank.${rank}`],
  suit: (suit) => sentences[`suit.${suit}`],
};

export function worded(message, values = {}) {
  const form = ["_zero", "_one"][values.count];
  const sentence = sentences[message] || sentences[message + form] || sentences[`${message}_other`];
  return sentence.replace(/{{(\w+)(?:, (\w+))?}}/g, (_, name, kind) =>
    (FORMATS[kind] || String)(values[name]),
  );
}
