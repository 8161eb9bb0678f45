// The files that Python asks for once it is running: Hint's code and weights, and the puzzles.
import { worded } from "../messages.js";
import { assetName } from "./assets.js";
import { download, Gone, gunzip } from "./download.js";
import { Failure } from "./failures.js";
import { newerBoard } from "./release.js";

const CODE = ["game.bin", "later.bin"];

let failures = 0;

/** If it fails, the error's message is the sentence that the player reads. */
export async function fetchAsset(name) {
  try {
    return await download(name, gunzip, { retry: failures });
  } catch (error) {
    failures += 1; // The failure itself may have been cached.
    const newer = error instanceof Gone && (await newerBoard());
    if (newer) return fromNewerRelease(newer, name);
    throw new Failure(worded(name.startsWith("puzzles") ? "start.no_puzzles" : "start.no_help"));
  }
}

/** Its data fits this page's Python only if it has the same code. */
function fromNewerRelease(release, name) {
  if (CODE.every((file) => release.assetName?.(file) === assetName(file))) {
    return release.fetchAsset(name);
  }
  throw new Failure(worded("start.updated"));
}
