// The build puts these in place of three globals, inside Pyodide's and PyScript's code only.

export const FILES = Symbol.for("upcard.files");

/** They are handed the files that runtime.js fetched, and so can reach no network at all. */
async function fetchStandIn(url) {
  const name = String(url).split("/").pop();
  const file = globalThis[FILES][name];
  if (!file) throw new Error(`${name} is not part of Upcard`);
  delete globalThis[FILES][name];
  return file instanceof WebAssembly.Module ? file : new Response(file);
}

async function instantiateStandIn(pendingModule, imports) {
  const module = await pendingModule;
  return { module, instance: await WebAssembly.instantiate(module, imports) };
}

function answered(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

/** PyScript opens a database for packages, of which we have none, and hangs if that is blocked. */
const emptyStore = { getAllKeys: () => answered([]), clear: () => answered() };
const indexedDBStandIn = {
  open: () => answered({ transaction: () => ({ objectStore: () => emptyStore }), close() {} }),
};

export {
  fetchStandIn as fetch,
  indexedDBStandIn as indexedDB,
  instantiateStandIn as "WebAssembly.instantiateStreaming",
};
