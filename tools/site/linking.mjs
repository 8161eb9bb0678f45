// Pyodide's script gets ready to link extension modules, and Upcard loads none. Without that work,
// every start is about 110 ms sooner and the download is 80 KB less. The binary is not touched.
// If an upgrade rewords one of these places, the build stops and says which.

/** How the script gives a name to each of the binary's thousands of exports. */
const NAMING = /([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](\.value>>>0)?;/g;
/** In its declaration, and twice in its naming. */
const MENTIONS_IF_UNUSED = 3;
/** The script asks the linker for this one. */
const MAIN = "__main_argc_argv";

/** `loader` is the script that starts this one, and uses some of its names too. */
export function withoutLinking(script, loader) {
  return withoutWebGl(withOnlyUsedExports(withoutUnusedNames(script, loader)));
}

function withoutUnusedNames(script, loader) {
  const mentions = new Map();
  for (const word of (script + loader).match(/[\w$]+/g)) {
    mentions.set(word, (mentions.get(word) ?? 0) + 1);
  }
  const names = [...script.matchAll(NAMING)].map(([, name]) => name);
  const unused = new Set(names.filter((name) => mentions.get(name) === MENTIONS_IF_UNUSED));
  if (!unused.size) throw reworded(NAMING);
  return script
    .replace(NAMING, (naming, name) => (unused.has(name) ? "" : naming))
    .replace(/,([\w$]+)(?=,)/g, (declaration, name) => (unused.has(name) ? "" : declaration));
}

/** The linker gives an address to every export that it is shown. */
function withOnlyUsedExports(script) {
  const named = [...script.matchAll(/wasmExports(?:\["|\.)([\w$]+)/g)].map(([, name]) => name);
  const used = JSON.stringify([...new Set([MAIN, ...named])]);
  const picked = `Object.fromEntries(${used}.map((name) => [name, instance.exports[name]]))`;
  return replacedOnce(script, "wasmExports=instance.exports;", `wasmExports=${picked};`);
}

/** For each of some 270 WebGL functions, the linker would compile a module of its own. */
function withoutWebGl(script) {
  const isNeeded = 'entry.value==-1&&!symName.startsWith("emscripten_gl")';
  return replacedOnce(script, "if(entry.value==-1){", `if(${isNeeded}){`);
}

function replacedOnce(script, old, replacement) {
  const parts = script.split(old);
  if (parts.length !== 2) throw reworded(old);
  return parts.join(replacement);
}

const reworded = (text) =>
  new Error(`Pyodide's script no longer has ${text} as tools/site/linking.mjs expects`);
