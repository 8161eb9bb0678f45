// Who is welcomed, and the pictures that they step through. game/publishing/steps.py chooses those.
import { requestOf } from "../element/request.js";
import { assetUrl } from "../loading/assets.js";
import { storedNames } from "../stored.js";

/** Not a returning player, nor anyone who follows a link to more than a game. */
export function isWelcomed(element) {
  const { game: _game, ...asked } = requestOf(element);
  const hasPlayed = ["game:", "results:"].some((start) => storedNames(start).length);
  return element.getAttribute("page") === "full" && !hasPlayed && !Object.keys(asked).length;
}

/** By rule set, or none if they cannot be had. A rule set that was just added has none. */
export const fetchSteps = (language) =>
  import(assetUrl(`steps-${language}.js`)).then(
    (steps) => steps.default,
    () => ({}),
  );
