// Reads and fills the form's plain fields. Some lists change with the cards, and each of those
// remembers its choice while that is not on offer.
import { make } from "../dom.js";

/** The editors keep these themselves. */
const EDITORS_OWN = ["", "mark", "start", "pile"];

const plainFields = (form) => [...form.elements].filter(({ name }) => !EDITORS_OWN.includes(name));
const isTicked = ({ type }) => type === "checkbox" || type === "radio";

/** By name. The values of the boxes that are ticked are joined by spaces. */
export function readFields(form) {
  const values = {};
  for (const field of plainFields(form)) {
    const value = isTicked(field) && !field.checked ? "" : (field.dataset.wanted ?? field.value);
    values[field.name] = [values[field.name], value].filter(Boolean).join(" ");
  }
  return values;
}

export function fillFields(form, values) {
  for (const field of plainFields(form)) {
    const value = values[field.name];
    if (isTicked(field)) field.checked = value.split(" ").includes(field.value);
    else if (field.options) choose(field, value);
    else field.value = value;
  }
}

export function choose(select, value) {
  select.value = value;
  select.selectedIndex = Math.max(0, select.selectedIndex);
  if ("wanted" in select.dataset) select.dataset.wanted = value;
}

/** `choices` are pairs of a value and its words. The list must have `data-wanted`. */
export function offerOptions(select, choices) {
  const offered = [...select.options].map(({ value, text }) => [value, text]);
  if (String(offered) === String(choices)) return; // A list that is open stays so.
  select.replaceChildren(...choices.map(([value, name]) => make("option", { value }, name)));
  choose(select, select.dataset.wanted);
}
