// Keeps a copy of Python's memory, as it is when everything is imported and nothing has been run.
// A later visit starts from that copy, and so skips starting Python and most of the imports.
import { assetName, siteRoot } from "./assets.js";

// sw.js knows this name too. The cache holds about 13 MB.
const CACHE = `upcard:${siteRoot}:snapshot`;
const MADE_FROM = ["python.wasm", "python.js", "stdlib.bin", "game.bin"];
const BLOCK = 65_536;
/** Copied or checked in one go, the whole of it would hold up a tap for 100 ms. */
const PIECE = 16 * BLOCK;

/** A snapshot fits one build, and one browser: Pyodide notes what the browser can do. */
function address() {
  const files = MADE_FROM.map(assetName).join();
  return `${siteRoot}snapshot?${new URLSearchParams({ files, browser: navigator.userAgent })}`;
}

/** Resolves to null unless there is a whole one that fits. */
export async function readSnapshot() {
  try {
    const response = await caches.match(address(), { cacheName: CACHE });
    const packed = new Uint8Array(await response.arrayBuffer());
    const digests = await Promise.all(piecesOf(packed).map(digestOf));
    return response.headers.get("Upcard-Digest") === digests.join() ? unpacked(packed) : null;
  } catch {
    return null;
  }
}

/** Each piece has a task of its own, since the player may be moving cards by now. */
export async function keepSnapshot(memory) {
  try {
    await navigator.serviceWorker.ready; // If there is room for only one, the site comes first.
    const [blobs, digests] = [[], []];
    for (const piece of piecesOf(await packedFrom(memory))) {
      await nextTask();
      blobs.push(new Blob([piece]));
      digests.push(await digestOf(piece));
    }
    const headers = { "Upcard-Digest": digests.join() };
    await forgetSnapshot();
    await (await caches.open(CACHE)).put(address(), new Response(new Blob(blobs), { headers }));
  } catch {
    // The next start is an ordinary one.
  }
}

export const forgetSnapshot = () => caches.delete(CACHE).catch(() => {});

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

const piecesOf = (bytes) =>
  Array.from({ length: Math.ceil(bytes.length / PIECE) }, (_, number) =>
    bytes.subarray(number * PIECE, (number + 1) * PIECE),
  );

const digestOf = async (bytes) =>
  new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join(" ");

// Most of the memory is zeros, which are not worth reading or checking. So only the other blocks
// are kept, after a first block that gives the memory's size and where each of them belongs.

async function packedFrom(memory) {
  const starts = [];
  for (let start = 0; start < memory.length; start += BLOCK) {
    const block = memory.slice(start, start + BLOCK);
    if (new Uint32Array(block.buffer).some(Boolean)) starts.push(start);
    if (start % PIECE === 0) await nextTask();
  }
  const packed = new Uint8Array((1 + starts.length) * BLOCK);
  new Uint32Array(packed.buffer).set([memory.length, ...starts]);
  for (const [index, start] of starts.entries()) {
    packed.set(memory.subarray(start, start + BLOCK), (1 + index) * BLOCK);
    if ((index * BLOCK) % PIECE === 0) await nextTask();
  }
  return packed;
}

function unpacked(packed) {
  const [size, ...starts] = new Uint32Array(packed.buffer, 0, packed.length / BLOCK);
  const memory = new Uint8Array(size);
  for (const [index, start] of starts.entries()) {
    const from = (1 + index) * BLOCK;
    memory.set(packed.subarray(from, from + Math.min(BLOCK, size - start)), start);
  }
  return memory;
}
