// Starts the page's one Python, through PyScript, for every board on it.

import owner from "upcard:host";
import pythonTag from "upcard:python";
import { drawThumbnail } from "../board/thumbnails.js";
import { languageHost } from "../language/for-python.js";
import { worded } from "../messages.js";
import { isStoredForOffline } from "../offline/own-site.js";
import { CardElements } from "../table/cards.js";
import { surveyTable } from "../table/survey.js";
import { assetSize, assetUrl, hasAsset, siteRoot } from "./assets.js";
import { asResponse, download, gunzip, unlessStalled, unreachable } from "./download.js";
import { Failure, HostFailure } from "./failures.js";
import { fetchAsset } from "./later-assets.js";
import { isSandboxed } from "./sandbox.js";
import { forgetSnapshot, keepSnapshot, readSnapshot } from "./snapshot.js";

const FILES = ["python.wasm", "stdlib.bin", "game.bin", "python.js", "pyscript.js"];
const DOWNLOAD_SHARE = 0.9;
const PYSCRIPT_TAGS = ["py", "mpy"]
  .map((kind) => `script[type=${kind}], script[type^=${kind}-], ${kind}-script, ${kind}-config`)
  .join();

const listeners = new Set();
let progress = 0;
let starting = null;
let failures = 0;
let pyscriptRan = false;

export const isDownloaded = () => progress >= DOWNLOAD_SHARE;

/** PyScript cannot be started twice in one page. */
export const needsReload = () => pyscriptRan && !starting;

/** Resolves to the functions that game/browser/app.py offers. */
export async function python(onProgress) {
  starting ??= start().catch((error) => {
    starting = null;
    failures += 1;
    throw error;
  });
  listeners.add(onProgress);
  onProgress(progress);
  try {
    return await starting;
  } finally {
    listeners.delete(onProgress);
  }
}

function report(fraction) {
  progress = fraction;
  for (const listener of listeners) listener(fraction);
}

async function start() {
  if (pyscriptRan) throw new Failure(worded("start.reload"));
  checkHost();
  // A snapshot is too large to leave with a site that only shows one of our boards.
  const keepsSnapshot = isStoredForOffline();
  const reading = keepsSnapshot && readSnapshot();
  const { files, interpreter, interpreterUrl, pyscriptUrl } = await downloadAll();
  const snapshot = await reading;
  await letThePageDraw();
  const isRestored = await interpreter.boot(files, snapshot);
  if (keepsSnapshot && !isRestored) await takeSnapshot(interpreter, files["game.zip"]);
  const host = hostModule();
  interpreter.offerModule("upcard_host", host);
  checkHost(); // The page may have loaded its own in the meantime.
  report(0.96);
  await runPyScript(interpreterUrl, pyscriptUrl);
  if (host.app) return host.app;
  if (isRestored) await forgetSnapshot();
  throw new Failure(worded("start.python_failed"));
}

/** Starting Python holds the main thread. */
const letThePageDraw = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 60); // A hidden tab draws nothing.
  });

async function takeSnapshot(interpreter, gameZip) {
  await new Promise((resolve) => setTimeout(resolve)); // A tap may be waiting to be marked.
  const snapshot = interpreter.makeSnapshot(gameZip);
  addEventListener("upcard:ready", () => keepSnapshot(snapshot), { once: true });
}

function checkHost() {
  if (document.querySelector(PYSCRIPT_TAGS) || customElements.get("py-script")) {
    throw new HostFailure(worded("start.other_pyscript"));
  }
  try {
    new Function("");
  } catch {
    throw new HostFailure(worded("start.no_eval"));
  }
}

async function downloadAll() {
  const total = FILES.reduce((sum, name) => sum + assetSize(name), 0);
  const received = {};
  const count = (name) => (bytes) => {
    received[name] = bytes;
    report(DOWNLOAD_SHARE * (Object.values(received).reduce((a, b) => a + b) / total));
  };
  const whole = (name) => (file) => {
    count(name)(assetSize(name));
    return file;
  };
  const get = (name, read, onResponse) =>
    download(name, read, { onBytes: count(name), onResponse, retry: failures });
  const interpreterUrl = assetUrl("python.js", failures);
  const pyscriptUrl = assetUrl("pyscript.js", failures);
  const importing = import(interpreterUrl).then(whole("python.js"), () => {
    throw unreachable("python.js");
  });
  importing.catch(() => {}); // It is awaited below.
  const [module, stdlib, game] = await Promise.all([
    compiledWasm(get).then(whole("python.wasm")),
    get("stdlib.bin", gunzip),
    get("game.bin", gunzip),
    // PyScript reads its configuration as it is imported, so for now it is only fetched.
    get("pyscript.js", async () => compileAhead(pyscriptUrl)),
  ]);
  // An import tells nothing of its progress, so it is timed only once it has the line to itself.
  const interpreter = await unlessStalled(importing, "python.js");
  const files = {
    "pyodide.asm.wasm": module,
    "python_stdlib.zip": stdlib,
    "game.zip": game,
    [pythonTag.src.split("/").pop()]: pythonTag.source,
  };
  return { files, interpreter, interpreterUrl, pyscriptUrl };
}

/** Spares the start a wait of about 40 ms. */
function compileAhead(href) {
  const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
  document.head.appendChild(link).remove();
}

/** Compiling from the response itself lets the browser keep the machine code for next time. */
async function compiledWasm(get) {
  const compile = (response) => WebAssembly.compileStreaming(response).catch(() => null);
  // A stored copy needs no progress bar, and to count its ten million bytes would cost time.
  const stored = !failures && (await storedCopy("python.wasm"));
  let compiling = stored && compile(stored);
  if (await compiling) return compiling;
  // Streaming needs the right media type, which not every host sends.
  const finish = async (chunks) =>
    (await compiling) ?? WebAssembly.compile(await asResponse(chunks).arrayBuffer());
  return get("python.wasm", finish, (response) => (compiling = compile(response)));
}

/** sw.js says why the browser's ordinary cache is asked for. */
const storedCopy = (name) =>
  isStoredForOffline() &&
  navigator.serviceWorker.controller &&
  fetch(assetUrl(name), { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);

/** What Python imports as `upcard_host`. */
function hostModule() {
  const host = {
    app: null,
    siteRoot: siteRoot ?? "",
    publicRoot: owner.siteUrl,
    reportTarget: owner.reportTarget,
    isSandboxed: isSandboxed(),
    fetchAsset,
    hasAsset,
    cardElementsOf: (root) => new CardElements(root),
    drawThumbnail,
    surveyTable,
    ...languageHost(),
    offer(app) {
      host.app = app;
    },
  };
  return host;
}

/** Adds the <script type="py"> of index.html to whichever page the board is on. */
async function runPyScript(interpreterUrl, pyscriptUrl) {
  const { src, config } = pythonTag;
  const script = document.createElement("script");
  script.type = "py";
  script.setAttribute("src", src);
  script.setAttribute("config", JSON.stringify({ ...config, interpreter: interpreterUrl }));
  const done = new Promise((resolve) => script.addEventListener("py:done", resolve));
  document.head.append(script);
  pyscriptRan = true;
  try {
    await import(pyscriptUrl).catch(() => {
      pyscriptRan = Boolean(customElements.get("py-script"));
      throw unreachable("pyscript.js");
    });
    await done;
  } finally {
    script.target?.remove();
    script.remove();
  }
}
