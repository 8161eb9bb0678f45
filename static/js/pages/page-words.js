// Puts the words round a board or an article into the reader's language: see parts/said.html.
import { speakFor } from "../language/choice.js";
import { spoken, worded } from "../messages.js";

const page = document.documentElement;

async function follow() {
  await speakFor(document.body);
  const code = spoken?.code ?? "en";
  if ("allSaid" in page.dataset) page.lang = code;
  for (const element of document.querySelectorAll("[data-say], [data-offline-note]")) {
    const { say, sayIn } = element.dataset;
    if (sayIn) element.setAttribute(sayIn, worded(say));
    else if (say) element.textContent = worded(say);
    if (!sayIn) element.lang = code;
  }
  for (const link of document.querySelectorAll(`[data-in-${code}]`)) {
    link.href = link.getAttribute(`data-in-${code}`);
  }
}

follow();
addEventListener("languagechange", follow);
