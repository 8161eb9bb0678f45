// Whether this browser can play. Old browsers run this file too: see the note in embed.js.

import { worded } from "../messages.js";
import { OLDEST } from "./oldest.js";

/** Asks for the newest features that the board uses. A browser's name and version prove less. */
export const isNewEnough = () =>
  "adoptedStyleSheets" in Document.prototype &&
  "replaceSync" in CSSStyleSheet.prototype &&
  "inert" in HTMLElement.prototype &&
  "HTMLDialogElement" in window &&
  CSS.supports("container-type", "size") &&
  CSS.supports("height", "1svh");

/** One sentence for the player, or "" if nothing stands in the way. */
export function whyUnsupported() {
  if (!isNewEnough()) return worded("start.too_old", OLDEST);
  return window.WebAssembly ? "" : worded("start.no_wasm");
}
