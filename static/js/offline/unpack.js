// The single file's first script: turns the assets inside the page into addresses, and starts.
import { gunzipBody } from "../loading/gunzip.js";

const TYPES = { js: "text/javascript", wasm: "application/wasm" };
// PyScript takes an interpreter only from a web address, so an import map lends it one.
const INTERPRETER = "https://upcard.invalid/python.js";

// The digits of RFC 1924, as Python's b85encode writes them.
const DIGITS =
  "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
const VALUES = Uint8Array.from({ length: 128 }, (_, code) =>
  DIGITS.indexOf(String.fromCharCode(code)),
);

/** Five digits are four bytes. The last group may be short. */
function fromBase85(text) {
  const padded = `${text}~~~~`;
  const words = new DataView(new ArrayBuffer(4 * Math.ceil(text.length / 5)));
  for (let start = 0; start < text.length; start += 5) {
    let word = 0;
    for (let at = start; at < start + 5; at++) word = word * 85 + VALUES[padded.charCodeAt(at)];
    words.setUint32((start / 5) * 4, word);
  }
  return new Uint8Array(words.buffer, 0, Math.floor((text.length * 4) / 5));
}

async function unpacked(script) {
  const { name } = script.dataset;
  const bytes = await gunzipBody(new Response(fromBase85(script.textContent)));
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
