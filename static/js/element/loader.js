// Decides what one element shows, and loads its board when that is wanted.

import boxCss from "../../css/element/box.css";
import { sheetOf } from "../board/darkeners.js";
import { foresee } from "../board/first-picture.js";
import { fetchLanguage, languageOf, languages } from "../language/choice.js";
import { siteRoot } from "../loading/assets.js";
import { preferNewest, withAsset } from "../loading/release.js";
import { whyUnsupported } from "../loading/support.js";
import { speak, worded } from "../messages.js";
import { ownRelease } from "../offline/own-site.js";
import { checkAttributes, takeLooksFromAddress, warn } from "./attributes.js";
import { requestOf } from "./request.js";
import { addRoom, fitBoard, fitDiagram } from "./room.js";
import { posterButton, removeStill, showDiagram, showPoster, showProblem } from "./still.js";
import { inTurn } from "./turns.js";

const NEAR_VIEWPORT = "300px";
/** The boards of a page share their downloads, so they fail and recover together. */
const retries = new Set();
let boxSheet;

function retryAll() {
  for (const retry of [...retries]) retry();
}

addEventListener("online", retryAll);

/** Returns what the element must call when it enters the page, leaves it, or is changed. */
export function loaderFor(element) {
  const root = element.attachShadow({ mode: "open" });
  boxSheet ??= sheetOf(boxCss);
  root.adoptedStyleSheets = [boxSheet];
  const room = addRoom(root);
  const button = posterButton((click) => {
    posterTap = { click, button };
    if (stage === "error") retryAll();
    else load();
  });
  const watcher = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && load(),
    { rootMargin: NEAR_VIEWPORT },
  );
  const isDiagram = () => element.getAttribute("mode") === "diagram";
  let board = null;
  let stage = "waiting";
  let posterTap;
  let language;

  function enter(next) {
    stage = next;
    speak(languages[language]);
    button.firstChild.textContent = worded(`poster.${stage}`);
    element.dataset.state = stage === "error" ? "error" : "loading";
    if (stage === "error") retries.add(load);
    else retries.delete(load);
  }

  function update() {
    if (!element.isConnected) return;
    language = languageOf(element);
    const coming = fetchLanguage(language);
    // A board that is its page shows no poster, so it need not wait.
    if (coming && !element.hasAttribute("page")) return coming.then(update);
    speak(languages[language]);
    const request = requestOf(element);
    checkAttributes(element, request);
    watcher.disconnect();
    if (isDiagram()) {
      board?.remove();
      board = null;
      enter("waiting");
      const svg = showDiagram(element, request);
      fitDiagram(room, svg);
      element.dataset.state = svg ? "diagram" : "error";
    } else if (whyUnsupported()) {
      showProblem(element, whyUnsupported());
      element.dataset.state = "error";
    } else {
      const foreseen = foresee(element);
      fitBoard(room, foreseen, request);
      if (!board) wait(foreseen);
      else if (board.language === language) board.sync();
      else load(true);
    }
  }

  function wait(foreseen) {
    enter(stage);
    const waitsForClick = element.getAttribute("load") === "click";
    // A board that is its page comes so soon that a poster would only flash.
    if (element.hasAttribute("page") && !waitsForClick) return load();
    showPoster(element, button, foreseen);
    if (!waitsForClick) return watcher.observe(element);
    // Python would name these, but the page's writer may never click.
    for (const mistake of foreseen.mistakes || []) warn(element, mistake);
  }

  async function load(isAgain) {
    if ((stage === "loading" && !isAgain) || isDiagram()) return;
    enter("loading");
    watcher.disconnect();
    try {
      if (siteRoot && !ownRelease()) await preferNewest("board.js");
      await withAsset("board.js", async (script) => {
        await script.fetchLanguage(language); // Its release's, which may be newer than ours.
        return isDiagram() || start(script.Board);
      });
      retryAll();
    } catch {
      if (isDiagram()) return;
      enter("error");
      if (board) board.showFailure();
      else showPoster(element, button, foresee(element));
    }
  }

  /** A board in another language makes way, and so does one of a release whose files have gone. */
  function start(Board) {
    const isSound = board instanceof Board && !board.isSpoilt;
    if (!isSound || board.language !== language) {
      const hadFocus = Boolean(root.activeElement);
      const earlier = isSound && board.handOn();
      board?.remove();
      removeStill(element);
      board = new Board(element, { hadFocus, posterTap, onRetry: retryAll, language, earlier });
    }
    return board.start();
  }

  const change = () => inTurn(update, isDiagram());
  return {
    connect() {
      addEventListener("languagechange", change);
      if (element.getAttribute("page") === "frame") takeLooksFromAddress(element);
      if (!board) enter(stage);
      change();
    },
    disconnect() {
      removeEventListener("languagechange", change);
      watcher.disconnect();
      board?.sync();
    },
    change,
  };
}
