// One language other than English. game/publishing/ makes a copy of this for each.
import language from "upcard:language";
import { formatsOf } from "./formats.js";

export const { code, sentences, board } = language;
export const formats = formatsOf(code);

/** As `_in_form` in game/messages/. Gives nothing for a message that has no translation. */
export function worded(message, values, englishFormats, form = "") {
  const { count } = values;
  const plurals = [count === 0 && "zero", count >= 0 && formats.plural(count), "other"];
  const names = [message, ...plurals.map((plural) => `${message}_${plural}`)];
  const [plain, ...others] = (names.map((name) => sentences[name]).find(Boolean) || "").split(
    " | ",
  );
  const asked = others.find((other) => other.startsWith(`${form}=`));

  function filled(_, name, kind, wanted) {
    const value = values[name];
    const noun = (section) => worded(`${section}.${value}`, {}, englishFormats, wanted);
    if (kind === "rank" || kind === "suit") return noun(kind) || englishFormats[kind](value);
    if (kind === "words" || kind === "number") return formats.number(value, 0);
    if (kind === "list") return value.join(sentences["form.comma"] || ", ");
    return (englishFormats[kind] || String)(value);
  }

  const sentence = asked ? asked.slice(form.length + 1) : plain;
  return sentence.replace(/{{(\w+)(?:, (\w+))?(?:, (\w+))?}}/g, filled);
}
