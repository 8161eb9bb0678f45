// What an element asks to be shown. game/ui/request.py has the same fields.
import { addressFields } from "./address.js";

export const FIELDS = "game deal moves position mode mark start goal prompt puzzle".split(" ");

/** The fields that were given, as they were typed. A board that is its page reads the address. */
export function requestOf(element) {
  const address = element.hasAttribute("page") && addressFields();
  const read = (field) => (address ? address.get(field) : element.getAttribute(field));
  return Object.fromEntries(FIELDS.filter(read).map((field) => [field, read(field)]));
}
