// Cards that turn face up as they fly, one after another. A spare back flies the first half of the
// way and narrows to nothing. Then the card's face widens, and flies the rest.
//
// The main thread wakes for several frames whenever an animation begins or ends. So all of a deal's
// animations have the same length, and each card's wait for its turn is part of its path.
import { play, shifted } from "./animation.js";

export const TURN_MS = 300;
/** A deal turns up to ten cards. A leap through a game may turn more, which only glide. */
export const MOST_TURNING = 10;

const IN_PLACE_PX = 8;
const STAGGER_MS = 45;
/** The share of a turn that passes before the card is seen edge on. */
const EDGE_ON = 0.35;
const SPEEDING_UP = "cubic-bezier(.5,.2,.8,.6)";
const SLOWING_DOWN = "cubic-bezier(.15,.5,.4,1)";
/**
 * Chromium wakes for each of an animation's last three frames, which costs a deal 4 ms. So these
 * stand still for a while after the cards have landed, and are cancelled part of the way through.
 */
const STANDING_MS = 200;
const CANCEL_AFTER_MS = 40;

export class Turns {
  #felt;
  /** They are kept, so each is painted once and not at every deal. */
  #backs;
  /** For each card whose face is hidden, the flight of the back that it waits for. */
  #awaited = new WeakMap();

  constructor(felt) {
    this.#felt = felt;
    this.#backs = [...felt.querySelectorAll(".turning")];
  }

  /** A face that turns up is not seen at first. Without it, the first frame is 3 ms sooner. */
  prepare(card, turnsUp) {
    this.#awaited.delete(card);
    card.firstChild.hidden = turnsUp;
  }

  /** Each trip has a card, and its start and end on the felt. */
  async start(trips) {
    const allLanded = (TURN_MS + (trips.length - 1) * STAGGER_MS) * trips[0].pace;
    const turns = trips.map((trip, place) => this.#turn(trip, place, allLanded + STANDING_MS));
    const animations = (await Promise.all(turns)).flat();
    const cancelAll = () => {
      for (const animation of animations) animation.cancel();
    };
    setTimeout(cancelAll, allLanded + CANCEL_AFTER_MS - animations[0].currentTime);
  }

  /** Resolves to the card's animations, once they are under way. */
  async #turn({ card, pace, start, end }, place, duration) {
    const offsetAt = (share) => ((place * STAGGER_MS + share * TURN_MS) * pace) / duration;
    const back = this.#back(place);
    // A card that turns where it lies does so under the one that is leaving it.
    const staysPut = Math.hypot(start.x - end.x, start.y - end.y) < IN_PLACE_PX;
    back.style.zIndex = staysPut || card.dataset.in === "reserve" ? card.style.zIndex : "";
    const first = play(back, pathOfBack(start, end, offsetAt), duration);
    this.#awaited.set(card, first);

    await first.ready.catch(() => {}); // A quick next deal may have taken the back.
    if (this.#awaited.get(card) !== first) return [first];
    card.firstChild.hidden = false;
    if (first.playState !== "running") return [first];
    const second = play(card.firstChild, pathOfFace(start, end, offsetAt), duration);
    second.startTime = first.startTime;
    return [first, second];
  }

  #back(place) {
    if (!this.#backs[place]) {
      this.#backs[place] = this.#felt.appendChild(document.createElement("div"));
      this.#backs[place].className = "face turning";
    }
    return this.#backs[place];
  }
}

/** From the felt's corner. */
function pathOfBack(start, end, offsetAt) {
  const waiting = shifted(start.x, start.y, 1);
  const edgeOn = shifted((start.x + end.x) / 2, (start.y + end.y) / 2, 0);
  return [
    { offset: 0, transform: waiting },
    { offset: offsetAt(0), transform: waiting, easing: SPEEDING_UP },
    { offset: offsetAt(EDGE_ON), transform: edgeOn },
    { offset: 1, transform: edgeOn },
  ];
}

/** From the card's own place. */
function pathOfFace(start, end, offsetAt) {
  const edgeOn = shifted((start.x - end.x) / 2, (start.y - end.y) / 2, 0);
  const landed = shifted(0, 0, 1);
  return [
    { offset: 0, transform: edgeOn },
    { offset: offsetAt(EDGE_ON), transform: edgeOn, easing: SLOWING_DOWN },
    { offset: offsetAt(1), transform: landed },
    { offset: 1, transform: landed },
  ];
}
