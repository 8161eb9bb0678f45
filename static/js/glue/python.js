// The interpreter module that PyScript is given: Pyodide, started from files already fetched.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide as load, version } from "pyodide/pyodide.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { FILES } from "./stand-ins.js";

export { version };

const EMPTY_LOCK_FILE = { info, packages: {} };
let pyodide;

/** Starts from the snapshot, if there is one that works. Says whether it did. */
export async function boot(files, snapshot) {
  const start = (options) => {
    globalThis[FILES] = { ...files };
    return load({
      createPyodideModule,
      indexURL: "https://upcard.invalid/",
      lockFileContents: EMPTY_LOCK_FILE,
      ...options,
    });
  };
  const restored = snapshot && (await start({ _loadSnapshot: snapshot }).catch(() => null));
  pyodide = restored || (await start());
  // PyScript writes its package to the home folder as source. The compiled copy must come first.
  pyodide.runPython("import sys; sys.path = [folder for folder in sys.path if folder]");
  return Boolean(restored);
}

/**
 * Imports all of the game that needs no page, and returns a copy of the memory. The names that
 * start with _ are private to Pyodide: tests/browser/test_snapshot.py fails if they change.
 */
export function makeSnapshot(gameZip) {
  pyodide.FS.writeFile("game.zip", new Uint8Array(gameZip));
  pyodide.runPython("sys.path.insert(0, 'game.zip'); import game.preloaded; del sys.path[0]");
  // Set before the start, this would put a slow proxy round every JavaScript object.
  pyodide._api.config._makeSnapshot = true;
  return pyodide.makeMemorySnapshot();
}

export const offerModule = (name, module) => pyodide.registerJsModule(name, module);

export const loadPyodide = async () => pyodide;
