// What a player is told when something fails.

import { worded } from "../messages.js";

/** Its message is one plain sentence. Any other error's is for those who ask for the details. */
export class Failure extends Error {}

/** No retry can mend this one, because of the page that the board is on. */
export class HostFailure extends Failure {}

export const sentenceFor = (error) =>
  error instanceof Failure ? error.message : worded("start.unexpected");
