// Firefox 112 is the one supported browser without DecompressionStream, which is much faster.
import { gunzipSync } from "fflate";

/** Resolves to an ArrayBuffer. */
export async function gunzipBody(response) {
  if (!window.DecompressionStream) {
    return gunzipSync(new Uint8Array(await response.arrayBuffer())).buffer;
  }
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
