// Writes the scripts, styles, art and Python of the kit.
// Run by bundler.py. Each line of JSON that comes in asks for a build, and one line answers it.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { formatMessages } from "esbuild";
import { courtsModule } from "./courts.mjs";
import { icons } from "./icons.mjs";
import { startPacker } from "./library.mjs";
import { rankOutlines } from "./ranks.mjs";
import { bundle, bundleVendor, OF_2019, smallest } from "./scripts.mjs";

/** Data that Python fetches when it is first needed, as KIND-FILE. */
const ON_DEMAND = {
  weights: "game/advice/hints/weights/*.bin",
  puzzles: "game/puzzles/data/*.txt",
};
const OURS = {
  "css/full-board.css": {},
  "css/site.css": {},
  "js/board/board.js": {},
  "js/embed.js": OF_2019,
  "js/language/words.js": OF_2019,
  "js/offline/unpack.js": { format: "iife" },
  "js/pages/article.js": {},
  "js/pages/daily.js": OF_2019,
  "js/pages/own-page.js": {},
  "js/pages/page.js": { format: "iife" },
  "js/pages/snippet.js": {},
};
/** Nothing is drawn until these have come. */
const WAITED_FOR = ["js/embed.js", "js/board/board.js"];
const GLUE = ["static/js/glue/python.js", "static/js/glue/stand-ins.js"];
const ICON = "static/art/icon.svg";
const draft = process.argv.includes("--draft");
const packPython = await startPacker(draft);
const made = new Map();

/** Makes a slow thing again only if one of its source files has changed. */
async function reused(name, sources, make) {
  const from = sources.map((path) => readFileSync(path, "utf8")).join();
  if (made.get(name)?.from !== from) made.set(name, { from, value: await make() });
  return made.get(name).value;
}

async function writeAssets({ out, python }) {
  const add = (name, content) => writeFileSync(join(out, name), content);
  // Hosts do not compress what they take for binary data, so that is done here.
  const addGzipped = (name, content) => add(name, gzipSync(content, { level: draft ? 0 : 9 }));
  const addVendor = async (name, entry) =>
    add(name, await reused(name, GLUE, () => bundleVendor(entry)));

  mkdirSync(out, { recursive: true });
  const { stdlib, game, later } = packPython();
  addGzipped("stdlib.bin", stdlib);
  addGzipped("later.bin", later);
  add("game.zip", game);
  add("courts.js", await reused("courts", [], courtsModule));
  for (const [kind, pattern] of Object.entries(ON_DEMAND)) {
    const [folder, ending] = pattern.split("*");
    for (const file of existsSync(folder) ? readdirSync(folder) : []) {
      if (file.endsWith(ending)) addGzipped(`${kind}-${file}`, readFileSync(join(folder, file)));
    }
  }
  for (const icon of await reused("icons", [ICON], () => icons(ICON))) add(...icon);
  add("python.wasm", readFileSync("node_modules/pyodide/pyodide.asm.wasm"));
  await addVendor("python.js", "static/js/glue/python.js");
  await addVendor("pyscript.js", "node_modules/@pyscript/core/dist/core.js");
  const data = { python, ranks: await reused("ranks", [], rankOutlines) };
  for (const [path, options] of Object.entries(OURS)) {
    const script = await bundle(`static/${path}`, { data, minify: !draft, ...options });
    add(
      path.split("/").pop(),
      WAITED_FOR.includes(path) && !draft ? await smallest(script) : script,
    );
  }
}

/** esbuild's errors come with the lines of source that they are about. */
async function explained({ errors, message }) {
  return errors ? (await formatMessages(errors, { kind: "error" })).join("") : message;
}

for await (const line of createInterface({ input: process.stdin })) {
  const answer = await writeAssets(JSON.parse(line)).then(
    () => ({}),
    async (error) => ({ error: await explained(error) }),
  );
  console.log(JSON.stringify(answer));
}
