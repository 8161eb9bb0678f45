// The single file's first script: turns the assets inside the page into addresses, and starts.

const TYPES = { js: "text/javascript", wasm: "application/wasm" };
// PyScript takes an interpreter only from a web address, so an import map lends it one.
const INTERPRETER = "https://upcard.invalid/python.js";

/** Ascii85, with "~" standing for "<". */
function fromText(text) {
  const digits = new TextEncoder().encode(`${text.replaceAll("~", "<")}uuuu`);
  const words = new DataView(new ArrayBuffer(Math.ceil(text.length / 5) * 4));
  for (let from = 0, to = 0; to < words.byteLength; to += 4) {
    let word = 0;
    for (const end = from + 5; from < end; from++) word = word * 85 + digits[from] - 33;
    words.setUint32(to, word);
  }
  return words.buffer.slice(0, Math.floor((text.length * 4) / 5));
}

async function unpacked(script) {
  const { name } = script.dataset;
  const packed = new Blob([fromText(script.textContent)]).stream();
  const blob = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).blob();
  script.remove();
  return [name, URL.createObjectURL(new Blob([blob], { type: TYPES[name.split(".").pop()] }))];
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
    globalThis.upcardCarried = { ...urls, "python.js": INTERPRETER };
    await import(urls["embed.js"]);
  } catch {
    document.querySelector("[data-damaged]").hidden = false;
  }
});
