// The files that Python asks for once it is running: Hint's code and weights, and the puzzles.
import { assetName } from "./assets.js";
import { download, Gone, gunzip } from "./download.js";
import { Failure } from "./failures.js";
import { newerBoard } from "./release.js";

const CODE = ["game.bin", "later.bin"];
const NO_PUZZLES = "The puzzles could not be downloaded: check your connection.";
const NO_HELP = "Help could not be downloaded yet, so Upcard will keep trying.";
let failures = 0;

/** If it fails, the error's message is the sentence that the player reads. */
export async function fetchAsset(name) {
  try {
    return await download(name, gunzip, { retry: failures });
  } catch (error) {
    failures += 1; // The failure itself may have been cached.
    const newer = error instanceof Gone && (await newerBoard());
    if (newer) return fromNewerRelease(newer, name);
    throw new Failure(name.startsWith("puzzles") ? NO_PUZZLES : NO_HELP);
  }
}

/** Its data fits this page's Python only if it has the same code. */
function fromNewerRelease(release, name) {
  if (CODE.every((file) => release.assetName?.(file) === assetName(file))) {
    return release.fetchAsset(name);
  }
  throw new Failure("Upcard has been updated, so reload this page to go on.");
}
