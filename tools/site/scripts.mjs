// Bundles one script or style sheet with esbuild.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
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

/** `data` is what the source may import as "upcard:NAME", and `sentences` are for messages.js. */
export async function bundle(entry, { data = {}, sentences = {}, ...options } = {}) {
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
    plugins: entry.endsWith(".css") ? [] : [cssAsText, htmlAsText, dataModules(data)],
    ...options,
  });
  const { text } = outputFiles[0];
  return text.replace("UPCARD_SENTENCES", () => JSON.stringify(namedIn(text, sentences)));
}

/** A script names a message in full, or else its section, as in `pile.${kind}`. */
function namedIn(script, sentences) {
  const isNamed = ([message]) =>
    script.includes(`"${message.replace(/_(zero|one|other)$/, "")}"`) ||
    script.includes(`\`${message.split(".")[0]}.\${`);
  return Object.fromEntries(Object.entries(sentences).filter(isNamed));
}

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
        (contents) => ({ contents, loader: "text" }),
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
    onLoad({ filter: /./, namespace: "data" }, ({ path }) => ({
      contents: JSON.stringify(data[path]),
      loader: "json",
    }));
  },
});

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
