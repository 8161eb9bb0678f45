// What game/browser/ asks of the page about languages.
import { addressFields } from "../element/address.js";
import { languages, offeredFor, SETTING } from "./choice.js";

export const languageHost = () => ({
  sentencesOf: (code) => JSON.stringify(languages[code].sentences),
  formatsOf: (code) => languages[code].formats,
  languageInAddress:
    ("anyLanguage" in document.documentElement.dataset &&
      offeredFor(addressFields().get("lang"))) ||
    "",
  chooseLanguage(code) {
    window[SETTING] = code;
    // Boards follow it by being made again, which must wait until Python has returned.
    queueMicrotask(() => dispatchEvent(new Event("languagechange")));
  },
});
