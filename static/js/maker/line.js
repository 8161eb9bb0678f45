// The writer's moves and comments. Only the writer removes any: a move that the cards do not allow
// is set aside, and is back in the line as soon as they do.

export class Line {
  /** Each is `{ move, comment, isAside }`. */
  steps;
  introduction;
  /** The step after which an example opens, if any. */
  opensAfter;
  /** Steps that were removed. Their comments return if their moves are played again. */
  #removed;

  constructor({ steps = [], removed = [], introduction = "", opensAt = 0 } = {}) {
    const stepOf = ([move, comment]) => ({ move: String(move), comment: String(comment) });
    this.steps = steps.map(stepOf);
    this.#removed = removed.map(stepOf);
    this.introduction = { comment: String(introduction) };
    this.opensAfter = this.steps[opensAt - 1];
  }

  /** What the constructor takes. */
  get work() {
    const pairOf = ({ move, comment }) => [move, comment];
    return {
      steps: this.steps.map(pairOf),
      removed: this.#removed.filter(({ comment }) => comment).map(pairOf),
      introduction: this.introduction.comment,
      opensAt: this.steps.indexOf(this.opensAfter) + 1,
    };
  }

  get playable() {
    return this.steps.filter(({ isAside }) => !isAside);
  }

  /** How many moves of the line are made up to this step, and with it. */
  placeOf(step) {
    const soFar = this.steps.slice(0, this.steps.indexOf(step) + 1);
    return soFar.filter(({ isAside }) => !isAside).length;
  }

  /** For the `moves` attribute. A comment cannot hold braces, so they become brackets. */
  get text() {
    if (!this.playable.length) return "";
    const words = [this.introduction, ...this.playable].flatMap(({ move, comment }) => {
      const typed = comment.trim().replaceAll("{", "(").replaceAll("}", ")");
      return [move, typed && `{${typed}}`];
    });
    return words.filter(Boolean).join(" ");
  }

  setAside(numbers) {
    for (const [number, step] of this.steps.entries()) step.isAside = numbers.includes(number);
  }

  remove(steps) {
    this.steps = this.steps.filter((step) => !steps.includes(step));
    this.#removed.unshift(...steps);
  }

  /** Makes the line begin with these moves, and returns the steps that follow them. */
  beginWith(moves) {
    let playable = this.playable;
    for (const [place, move] of moves.entries()) {
      if (playable[place]?.move === move) continue;
      // A step that is taken from elsewhere brings its comment.
      const unplayed = [...this.#removed, ...this.steps.filter(({ isAside }) => isAside)];
      const known = [...playable.slice(place), ...unplayed].find((step) => step.move === move);
      const step = Object.assign(known ?? { move, comment: "" }, { isAside: false });
      this.#removed = this.#removed.filter((other) => other !== step);
      this.steps = this.steps.filter((other) => other !== step);
      const next = this.steps.indexOf(playable[place]);
      this.steps.splice(next < 0 ? this.steps.length : next, 0, step);
      playable = this.playable;
    }
    return playable.slice(moves.length);
  }
}
