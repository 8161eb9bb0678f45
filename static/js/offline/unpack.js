// The single file's first script: turns the assets inside the page into addresses, and starts.
import { gunzipBody } from "../loading/gunzip.js";

const TYPES = { js: "text/javascript", wasm: "application/wasm" };
// PyScript takes an interpreter only from a web address, so an import map lends it one.
const INTERPRETER = "https://upcard.invalid/python.js";

async function unpacked(script) {
  const { name } = script.dataset;
  const packed = await fetch(`data:application/gzip;base64,${script.textContent}`);
  const bytes = await gunzipBody(packed);
  script.remove();
  return [name, URL.createObjectURL(new Blob([bytes], { type: TYPES[name.split(".").pop()] }))];
}

addEventListener("DOMContentLoaded", async () => {
  try {
    if (!document.getElementById("licences")) throw new Error("The end of the file is missing");
    const scripts = [...document.querySelectorAll("script[data-name]")];
    const urls = Object.fromEntries(await Promise.all(scripts.map(unpacked)));
    const map = document.createElement("script");
    map.type = "importmap";
    map.textContent = JSON.stringify({ imports: { [INTERPRETER]: urls["python.js"] } });
    document.head.append(map);
    globalThis[Symbol.for("upcard.carried")] = { ...urls, "python.js": INTERPRETER };
    await import(urls["embed.js"]);
  } catch {
    document.querySelector("[data-damaged]").hidden = false;
  }
});
