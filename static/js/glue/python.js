// The interpreter module that PyScript is given: Pyodide, started from files already fetched.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide as load, version } from "pyodide/pyodide.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { FILES } from "./stand-ins.js";

export { version };

const EMPTY_LOCK_FILE = { info, packages: {} };
let pyodide;

export async function boot(files, host) {
  globalThis[FILES] = files;
  pyodide = await load({
    createPyodideModule,
    indexURL: "https://upcard.invalid/",
    lockFileContents: EMPTY_LOCK_FILE,
  });
  pyodide.registerJsModule("upcard_host", host);
  // PyScript writes its package to the home folder as source. The compiled copy must come first.
  pyodide.runPython("import sys; sys.path.remove('')");
}

export const loadPyodide = async () => pyodide;
