// Imports a built script, even if the site has had a new release since this file was cached.
import { assetUrl, siteRoot } from "./assets.js";
import { unlessStalled } from "./download.js";

const urls = new Map();
let failures = 0;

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
