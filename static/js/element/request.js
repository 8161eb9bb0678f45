// What an element asks to be shown. game/ui/request.py has the same fields.
import { addressFields } from "./address.js";

export const ATTRIBUTES = "game deal moves position start goal prompt mark rules".split(" ");
export const FIELDS = [...ATTRIBUTES, "puzzle", "lesson", "by"];

/** The fields that were given, as they were typed. A board that is its page reads the address. */
export function requestOf(element) {
  const address = element.hasAttribute("page") && addressFields();
  if (element.getAttribute("page") === "puzzles" && !address.get("puzzle")) {
    address.set("puzzle", "next");
  }
  const read = (field) => (address ? address.get(field) : element.getAttribute(field));
  const given = (address ? FIELDS : ATTRIBUTES).filter(read);
  return Object.fromEntries(given.map((field) => [field, read(field)]));
}

/** Whether the board is there to be learnt from, and so has no bar and none of the player's games. */
export const isStudy = ({
  game: _game,
  rules: _rules,
  deal: _deal,
  by: _by,
  moves = "",
  ...others
}) => Object.keys(others).length > 0 || moves.includes("{");
