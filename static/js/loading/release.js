// Imports a built script, even if the site has had a new release since this file was cached.
import { assetName, assetUrl, siteRoot } from "./assets.js";
import { unlessStalled } from "./download.js";

const ANSWER_MS = 2000;
const urls = new Map();
let failures = 0;
let checking;

/**
 * A host page may have the last release in its cache, all but the files that come later. Asking
 * the server about embed.js costs one short answer, and brings that cache up to date as well.
 */
export function preferNewest(name) {
  const check = async () => {
    const signal = AbortSignal.timeout(ANSWER_MS);
    const response = await fetch(`${siteRoot}embed.js`, { cache: "no-cache", signal });
    const isCurrent = !response.ok || (await response.text()).includes(assetName(name));
    const newest = !isCurrent && (await newestUrl(name));
    if (newest) urls.set(name, newest);
  };
  checking ??= check().catch(() => {});
  return checking;
}

/** For the board's own script: the exports of a newer release's, or null if there is none. */
export async function newerBoard() {
  const newest = await newestUrl("board.js");
  if (!newest || import.meta.url.startsWith(newest)) return null;
  return import(newest).catch(() => null);
}

/** Calls `use` with the script's exports. If either fails, a newer release gets the same chance. */
export async function withAsset(name, use) {
  const url = urls.get(name) || assetUrl(name);
  try {
    return await use(await imported(name, url));
  } catch (error) {
    const newest = await newestUrl(name);
    if (!newest || url.startsWith(newest)) throw error;
    urls.set(name, newest);
    return withAsset(name, use);
  }
}

/** Browsers remember a failed import, so the next try asks under another address. */
async function imported(name, url) {
  try {
    return await unlessStalled(import(url), name);
  } catch (error) {
    failures += 1;
    urls.set(name, `${url.split("?")[0]}?retry=${failures}`);
    throw error;
  }
}

/** embed.js is the one script whose name never changes, and it knows the names of the others. */
async function newestUrl(name) {
  try {
    const fresh = siteRoot && import(`${siteRoot}embed.js?at=${Date.now()}`);
    return (await unlessStalled(fresh, "embed.js")).assetUrl(name);
  } catch {
    return null;
  }
}
