// Starts the show of css/board/celebration.css a few pieces at a time. Styling and painting them
// all in the frame of the winning move takes 60 ms, and none of them moves until 300 ms later.
import { isMoving } from "./animation.js";

const PIECES_A_FRAME = 8;

const nextFrame = () => new Promise(requestAnimationFrame);

export class Celebration {
  #board;
  #pieces;
  #waiting = [];

  constructor(board) {
    this.#board = board;
    this.#pieces = [...board.querySelector(".confetti").children];
  }

  async start(pace) {
    this.#board.toggleAttribute("data-celebrating", true);
    for (const piece of this.#pieces) piece.hidden = isMoving(pace);
    const waiting = this.#pieces.filter((piece) => piece.hidden);
    this.#waiting = waiting;
    const began = await nextFrame();
    while (waiting.length) {
      await nextFrame();
      const some = waiting.splice(0, PIECES_A_FRAME);
      for (const piece of some) piece.hidden = false;
      // They all keep one time, or the ring would have gaps.
      for (const animation of some.flatMap((piece) => piece.getAnimations())) {
        animation.startTime = began;
      }
    }
  }

  stop() {
    this.#board.toggleAttribute("data-celebrating", false);
    this.#waiting.length = 0;
  }
}
