// Where the built files are. game/publishing/assets.py names them.
import build from "upcard:build";

// The single file carries its assets inside, and lists them here.
const carried = globalThis[Symbol.for("upcard.carried")];
const here = carried ? location.href : import.meta.url;

/** The site's root, or null in the single file, which has no other pages. */
export const siteRoot = carried ? null : new URL(build.root, here).href;

export function assetUrl(name, retry = 0) {
  if (carried) return carried[name];
  return `${siteRoot}assets/${build.assets[name]}${retry ? `?retry=${retry}` : ""}`;
}

export const hasAsset = (name) => name in build.assets;

/** With its hash. */
export const assetName = (name) => build.assets[name];

export const assetSize = (name) => build.sizes[name];
