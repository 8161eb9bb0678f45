// Fetches a built file, counting its bytes and refusing one that is not whole.
import { worded } from "../messages.js";
import { assetSize, assetUrl } from "./assets.js";
import { Failure } from "./failures.js";
import { gunzipBody } from "./gunzip.js";

const STALL_MS = 30_000;

/** The server says that there is no such file. A release may have replaced it. */
export class Gone extends Failure {}

/** The file is not as it was built, as a copy in the browser's cache may not be. */
class Damaged extends Failure {}

/**
 * Resolves to what `read` makes of the file's chunks. `onResponse` gets a twin of the response as
 * soon as it begins, for a reader that streams. A damaged file is fetched once more.
 */
export async function download(name, read, options = {}) {
  const attempt = async (cache) => {
    const chunks = await chunksOf(name, cache, options);
    return read(chunks).catch((cause) => {
      throw new Damaged(worded("start.damaged", { name }), { cause });
    });
  };
  return attempt("default").catch((error) => {
    if (error instanceof Damaged) return attempt("reload");
    throw error;
  });
}

async function chunksOf(name, cache, { onBytes, onResponse, retry = 0 }) {
  const stop = new AbortController();
  let stall;
  const stillAlive = () => {
    clearTimeout(stall);
    stall = setTimeout(() => stop.abort(), STALL_MS);
  };
  const chunks = [];
  let size = 0;
  let response;
  try {
    stillAlive();
    response = await fetch(assetUrl(name, retry), { cache, signal: stop.signal });
    if (response.ok) {
      const reader = (onResponse ? response.clone() : response).body.getReader();
      onResponse?.(response);
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        stillAlive();
        chunks.push(part.value);
        size += part.value.length;
        onBytes?.(size);
      }
    }
  } catch {
    if (stop.signal.aborted) throw stalled(name);
    if (!response) throw unreachable(name);
  } finally {
    clearTimeout(stall);
  }
  if (!response.ok) {
    const Kind = [404, 410].includes(response.status) ? Gone : Failure;
    throw new Kind(worded("start.missing", { status: response.status, name }));
  }
  if (size !== assetSize(name)) throw new Damaged(worded("start.cut_short", { name }));
  return chunks;
}

const stalled = (name) => new Failure(worded("start.stalled", { name }));

export const unreachable = (name) => new Failure(worded("start.unreachable", { name }));

export function unlessStalled(promise, name) {
  let stall;
  const timeout = new Promise((_, reject) => {
    stall = setTimeout(reject, STALL_MS, stalled(name));
  });
  return Promise.race([promise, timeout]).finally(() => clearTimeout(stall));
}

/** A response to read the chunks from, in any form. */
export const asResponse = (chunks) => new Response(asStream(chunks));

export const gunzip = (chunks) => gunzipBody(asResponse(chunks));

function asStream(chunks) {
  return new ReadableStream({
    start(controller) {
      for (const chunk of chunks) controller.enqueue(chunk);
      controller.close();
    },
  });
}
