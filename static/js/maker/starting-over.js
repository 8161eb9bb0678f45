// The two ways to replace all the work: by a pasted snippet, or by nothing. Either can be undone.

import { ignoreRepeats } from "../board/stray-taps.js";
import { Mistake } from "../cards/games.js";
import { quoted } from "../messages.js";
import { readSnippet } from "./pasted-text.js";
import { workOf } from "./pasted-work.js";
import { withCardsInWords } from "./wording.js";

/**
 * `replace` takes up new work, and returns the old unless that was the same.
 * `keeps` says whether an attribute has come through into the form.
 */
export function offerStartingOver(holder, { replace, keeps }) {
  const find = (selector) => holder.querySelector(selector);
  const [pasted, status, undo] = ["textarea", "[role=status]", ".undo"].map(find);
  let before = null;

  function say(text, tone = "") {
    status.textContent = withCardsInWords(text);
    status.dataset.tone = tone;
  }

  function swapIn(work, wayBack = "Undo") {
    const old = replace(work);
    if (!old) return;
    before = old;
    undo.textContent = wayBack;
    undo.hidden = false;
  }

  function edit() {
    const { attributes, hasMore } = readSnippet(pasted.value);
    swapIn(workOf(attributes));
    const lost = Object.keys(attributes).filter((name) => !keeps(name, attributes[name]));
    const remarks = [
      `${hasMore ? "The first of these boards" : "The snippet"} is in the form below.`,
      lost.length ? `The form has no place for its ${lost.map(quoted).join(", ")}.` : "",
    ];
    pasted.value = "";
    find("details").open = false;
    find("summary").focus();
    say(remarks.join(" ").trim(), lost.length ? "warning" : "");
  }

  find(".edit").addEventListener("click", () => {
    try {
      edit();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      say(`${error.message} Nothing was changed.`, "problem");
    }
  });
  find(".start-again").addEventListener("click", () => {
    swapIn({});
    say("The form is as new.");
  });
  undo.addEventListener("click", () => {
    const isUndo = undo.textContent === "Undo";
    swapIn(before, isUndo ? "Redo" : "Undo");
    say(isUndo ? "Your earlier work is back." : "Your later work is back.");
  });
  holder.addEventListener("click", (click) => {
    if (click.target.matches("button"))
      ignoreRepeats({ click, button: click.target }, document.body);
  });
}
