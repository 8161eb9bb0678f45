// Runs library.py inside Pyodide.
import { readdirSync, readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import pyscriptPackage from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const NOT_FOR_THE_BROWSER = /^game\/(cli\/|library\/|publishing\/|__main__)/;
// This leaves out editors' lock files, such as .#cards.py, and the ._cards.py of macOS.
// game/publishing/assets.py adds the data.
const MODULE = /\/\w+\.py$/;
const LAST_ERROR =
  "import sys, traceback; ''.join(traceback.format_exception_only(sys.last_value))";

function gameSources() {
  const paths = readdirSync("game", { recursive: true })
    .map((path) => `game/${path.replaceAll("\\", "/")}`)
    .filter((path) => MODULE.test(path) && !NOT_FOR_THE_BROWSER.test(path));
  // TextDecoder drops the byte order mark that some editors on Windows write.
  return paths.map((path) => [path, new TextDecoder().decode(readFileSync(path))]);
}

/** Returns a function that packs the Python files as they are when it is called. */
export async function startPacker(draft) {
  // Columns are a large part of bytecode, and only serve to underline a traceback's source lines.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: draft ? "" : "1" };
  const pyodide = await loadPyodide({ env, stdout: console.error });
  const dict = (entries) => pyodide.toPy(new Map(entries));
  const startedWith = pyodide.runPython("import sys; list(sys.modules)");
  const pyscript = dict(
    Object.entries(pyscriptPackage.pyscript).map(([name, source]) => [`pyscript/${name}`, source]),
  );
  pyodide.runPython(readFileSync(new URL("library.py", import.meta.url), "utf8"));
  const pack = pyodide.globals.get("pack");
  return () => {
    const sources = dict(gameSources());
    try {
      const [stdlib, game, later] = pack(startedWith, pyscript, sources, draft).toJs();
      return { stdlib, game, later };
    } catch (error) {
      const isInTheGame = /^(Syntax|Indentation|Tab|Import)Error$/.test(error.type);
      throw isInTheGame ? new Error(pyodide.runPython(LAST_ERROR)) : error;
    }
  };
}
