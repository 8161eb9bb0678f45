// Bundles one script or style sheet with esbuild.
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { minify } from "terser";
import { OLDEST_BROWSERS } from "./browsers.mjs";

// Pyodide takes these names as signs of some other runtime. A host page may have any of them, as a
// variable or just as the id of a heading.
const NOT_THE_HOSTS = [
  ...["Deno", "Bun", "API", "Module", "WasmOffsetConverter", "process", "module", "read", "load"],
  ...["WorkerGlobalScope", "importScripts", "require", "setImmediate"],
];

/** For what must run far enough, in a browser that cannot play, to say so. */
export const OF_2019 = {
  target: "es2019",
  charset: "utf8", // A module is always read as that.
  supported: { "dynamic-import": true, "import-meta": true },
};

/** `data` is what the source may import as "upcard:NAME". game/publishing/ fills in any other. */
export async function bundle(entry, { data = {}, ...options } = {}) {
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
    plugins: entry.endsWith(".css") ? [] : [cssAsText, dataModules(data)],
    ...options,
  });
  return outputFiles[0].text;
}

/** Terser is slower than esbuild, but saves 2%. */
export const smallest = async (script) =>
  (await minify(script, { module: true, ecma: 2019, compress: { passes: 2 } })).code;

/** Apache-2.0 asks a modified file to say so, and MPL-2.0 that a program says where its source is. */
function noticeFor(entry) {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const version = (name) => packages[`node_modules/${name}`].version;
  const work = entry.includes("@pyscript/core")
    ? `PyScript ${version("@pyscript/core")} (Apache-2.0)`
    : `Pyodide ${version("pyodide")} (MPL-2.0)`;
  return `/*! ${work}, modified for Upcard. licences.txt has the changes, the terms and where to get the source. */`;
}

/** For Pyodide and PyScript. licences.py tells the reader of each change that is made here. */
export const bundleVendor = (entry) =>
  bundle(entry, {
    banner: { js: noticeFor(entry) },
    inject: ["static/js/glue/stand-ins.js"],
    define: Object.fromEntries(
      NOT_THE_HOSTS.flatMap((name) => [name, `globalThis.${name}`]).map((name) => [
        name,
        "undefined",
      ]),
    ),
    plugins: [withoutExtras],
    external: ["node:*", "ws"],
  });

const cssAsText = {
  name: "css-as-text",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, ({ path }) =>
      bundle(path).then(
        // esbuild leaves the spaces in the values of custom properties.
        (css) => ({ contents: css.replace(/(--[\w-]+:|,|\() /g, "$1"), loader: "text" }),
        ({ errors }) => ({ errors }),
      ),
    );
  },
};

const dataModules = (data) => ({
  name: "data-modules",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^upcard:/ }, ({ path }) => ({
      path: path.split(":")[1],
      namespace: "data",
    }));
    onLoad({ filter: /./, namespace: "data" }, ({ path }) =>
      path in data
        ? { contents: JSON.stringify(data[path]), loader: "json" }
        : { contents: `export default UPCARD_DATA_${path}` },
    );
  },
});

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
