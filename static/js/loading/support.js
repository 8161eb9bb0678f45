// Whether this browser can play. Old browsers run this file too: see the note in embed.js.

/** The oldest browsers that Pyodide supports. */
export const OLDEST = { safari: "16.4", chrome: "112", firefox: "112" };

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
  if (!isNewEnough()) {
    const { safari, chrome, firefox } = OLDEST;
    return `This browser is too old for Upcard, which needs Safari ${safari}, Chrome ${chrome} or Firefox ${firefox}, or newer.`;
  }
  if (!window.WebAssembly) {
    return "Upcard needs WebAssembly, which is turned off in this browser, perhaps by Lockdown Mode or another security setting.";
  }
  return "";
}
