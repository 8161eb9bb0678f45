// The board on which the writer plays. A board can open with moves already made only as a worked
// example, so it is one when there are any, and is a plain position otherwise.

const NAMES = ["game", "rules", "deal", "position", "moves", "start"];

export class Recorder {
  #holder;
  #onPlay;
  #board = null;
  #start = "";
  /** The moves that the board holds, made or not. */
  #line = "";

  /** `onPlay` gets the moves that are made on the board, and whether any others were undone. */
  constructor(holder, onPlay) {
    this.#holder = holder;
    this.#onPlay = onPlay;
  }

  /** A board that has these cards and moves already is left alone. */
  show(start, moves, made) {
    this.#holder.inert = false;
    const line = moves.join(" ");
    if (JSON.stringify(start) === this.#start && line === this.#line) return;
    this.#start = JSON.stringify(start);
    this.#board ??= this.#addBoard();
    this.#open(start, line, made);
  }

  /** While the cards are not a position, the board keeps the last that was. */
  suspend() {
    this.#holder.inert = true;
  }

  #open(start, line, made) {
    this.#line = line;
    const attributes = { ...start, moves: line, start: line && String(made) };
    // Moves made on a plain position are in no attribute, so only a new board is rid of them.
    const isSame = NAMES.every((it) => (attributes[it] || null) === this.#board.getAttribute(it));
    if (isSame) this.#board = this.#addBoard();
    for (const name of NAMES) {
      if (attributes[name]) this.#board.setAttribute(name, attributes[name]);
      else this.#board.removeAttribute(name);
    }
  }

  #addBoard() {
    const board = document.createElement("upcard-game");
    board.setAttribute("preview", "");
    board.lang = "en";
    board.setAttribute("prompt", "Play the moves here");
    board.addEventListener("upcard:move", () => queueMicrotask(() => this.#follow()));
    this.#holder.replaceChildren(board);
    return board;
  }

  #follow() {
    const played = this.#board.dataset.moves;
    const moves = played.match(/\S+/g) ?? [];
    const isExample = this.#board.hasAttribute("moves");
    if (!isExample) this.#line = played;
    else if (this.#line.startsWith(played))
      return; // The writer is only stepping through it.
    else this.#open(JSON.parse(this.#start), played, moves.length);
    this.#onPlay(moves, !isExample);
  }
}
