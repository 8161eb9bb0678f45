// Bundles one script or style sheet with esbuild.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { OLDEST_BROWSERS } from "./browsers.mjs";
import { facesCss } from "./faces.mjs";

let faces;

export async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    minify: true,
    target: OLDEST_BROWSERS,
    write: false,
    logLevel: "silent",
    // esbuild would pass a broken rule on, and the browser would drop it without a word.
    logOverride: { "css-syntax-error": "error" },
    plugins: entry.endsWith(".css") ? [] : [cssAsText, htmlAsText],
    ...options,
  });
  return outputFiles[0].text;
}

/** For Pyodide and PyScript. */
export const bundleVendor = (entry) =>
  bundle(entry, {
    inject: ["static/js/glue/stand-ins.js"],
    plugins: [withoutExtras],
    external: ["node:*", "ws"],
  });

const cssAsText = {
  name: "css-as-text",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^upcard:faces/ }, ({ path }) => ({ path, namespace: "faces" }));
    onLoad({ filter: /./, namespace: "faces" }, () => {
      faces ??= facesCss();
      return { contents: faces, loader: "text" };
    });
    onLoad({ filter: /\.css$/ }, ({ path }) =>
      bundle(path).then(
        (contents) => ({ contents, loader: "text" }),
        ({ errors }) => ({ errors }),
      ),
    );
  },
};

const htmlAsText = {
  name: "html-as-text",
  setup({ onLoad }) {
    onLoad({ filter: /\.html$/ }, ({ path }) => ({ contents: withIncludes(path), loader: "text" }));
  },
};

function withIncludes(path) {
  return readFileSync(path, "utf8").replace(/<!-- include (\S+) -->/g, (_, part) =>
    withIncludes(join(dirname(path), part)),
  );
}

// PyScript fetches its editors and terminals even when they are turned off, so they are emptied.
const withoutExtras = {
  name: "without-extras",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\.\// }, ({ kind, path }) =>
      kind === "dynamic-import" && !path.includes("/error-") ? { path, namespace: "empty" } : null,
    );
    onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "export default null" }));
  },
};
