// Where the built files are. The build fills in BUILD; see tools/site/bundle.mjs.

// The single file carries its assets inside, and lists them here.
const carried = globalThis[Symbol.for("upcard.carried")];
const here = carried ? location.href : import.meta.url;

/** The site's root, or null in the single file, which has no other pages. */
export const siteRoot = carried ? null : new URL(BUILD.root, here).href;

export function assetUrl(name, retry = 0) {
  if (carried) return carried[name];
  return `${siteRoot}assets/${BUILD.assets[name].file}${retry ? `?retry=${retry}` : ""}`;
}

export const hasAsset = (name) => name in BUILD.assets;

/** With its hash. */
export const assetName = (name) => BUILD.assets[name].file;

export const assetSize = (name) => BUILD.assets[name].size;
