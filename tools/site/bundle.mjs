// Writes the scripts, styles, art and Python of the site, each under a name with its hash.
// Run by bundler.py. Each line of JSON that comes in asks for a build, and one line answers it.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { formatMessages } from "esbuild";
import { courtsModule } from "./courts.mjs";
import { icons } from "./icons.mjs";
import { startPacker } from "./library.mjs";
import { rankOutlines } from "./ranks.mjs";
import { bundle, bundleVendor, OF_2019 } from "./scripts.mjs";

/** Data that Python fetches when it is first needed, as KIND-FILE. */
const ON_DEMAND = {
  weights: "game/advice/hints/weights/*.bin",
  puzzles: "game/puzzles/data/*.txt",
};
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

async function writeAssets({
  out,
  python,
  host,
  games,
  felts,
  greetings,
  steps,
  sentences,
  pageFiles,
}) {
  const assets = {};
  function add(name, content) {
    const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
    const file = name.replace(/(?=\.\w+$)/, `-${hash}`).replace(/\.txt$/, ".bin"); // It is gzipped.
    const path = join(out, "assets", file);
    if (!existsSync(path)) writeFileSync(path, content);
    assets[name] = { file, size: Buffer.byteLength(content) };
  }
  // Hosts do not compress what they take for binary data, so that is done here.
  const addGzipped = (name, content) => add(name, gzipSync(content, { level: draft ? 0 : 9 }));
  const addVendor = async (name, entry) =>
    add(name, await reused(name, GLUE, () => bundleVendor(entry)));
  const ranks = await reused("ranks", [], rankOutlines);
  const ours = (root, extra) => ({
    define: { BUILD: JSON.stringify({ root, assets, ranks, ...extra }) },
    data: { games, felts, greetings },
    sentences,
    minify: !draft,
  });

  mkdirSync(join(out, "assets"), { recursive: true });
  for (const [name, zip] of Object.entries(packPython())) addGzipped(`${name}.bin`, zip);
  add("courts.js", await reused("courts", [], courtsModule));
  add("steps.js", `export default ${JSON.stringify(steps)}`);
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
  add("board.js", await bundle("static/js/board/board.js", ours("..", { python, host })));
  // A host page pays for every byte of embed.js, so it lists only the assets that it imports.
  const imported = Object.fromEntries(
    ["board.js", "courts.js"].map((name) => [name, { file: assets[name].file }]),
  );
  const embedding = { ...ours(".", { assets: imported }), ...OF_2019 };
  writeFileSync(join(out, "embed.js"), await bundle("static/js/embed.js", embedding));
  for (const path of pageFiles) {
    const name = path.split("/").pop();
    const format = ["page.js", "unpack.js"].includes(name) ? "iife" : "esm";
    const syntax = ["embed.js", "daily.js"].includes(name) ? OF_2019 : {};
    add(name, await bundle(path, { ...ours(".."), ...syntax, format }));
  }
  return assets;
}

/** esbuild's errors come with the lines of source that they are about. */
async function explained({ errors, message }) {
  return errors ? (await formatMessages(errors, { kind: "error" })).join("") : message;
}

for await (const line of createInterface({ input: process.stdin })) {
  const answer = await writeAssets(JSON.parse(line)).then(
    (assets) => ({ assets }),
    async (error) => ({ error: await explained(error) }),
  );
  console.log(JSON.stringify(answer));
}
