// Animations. They move only a card's face, from where it was to where the card already is.
import { isMoving, play, shifted } from "./animation.js";
import { MOST_TURNING, TURN_MS, Turns } from "./turns.js";

const GLIDE_MS = 240;
const GLIDING = "cubic-bezier(.25,.7,.3,1)";
const SHAKE_MS = 320;
const SHAKE = { translate: ["0", "-5%", "5%", "-3%", "3%", "0"] };

export class Flights {
  #felt;
  #turns;
  /** The cards that are about to fly. */
  #departures = new Map();

  constructor(felt) {
    this.#felt = felt;
    this.#turns = new Turns(felt);
  }

  /** Call this before the card is moved. `turn` is "up" or "down" if it turns over on the way. */
  takeOff(card, pace, turn, wait = 0) {
    if (!isMoving(pace)) return;
    const from = this.#departures.get(card)?.from ?? centreOf(whatShowsOf(card));
    this.#depart(card, { from, turn, pace, wait });
  }

  /** The stock is measured later, because a new deal's table may be laid out anew. */
  dealFrom(stock, card, pace) {
    if (isMoving(pace)) this.#depart(card, { from: stock, turn: "up", pace });
  }

  shake(card, pace) {
    if (isMoving(pace)) card.firstChild.animate(SHAKE, SHAKE_MS);
  }

  /** Where they land is measured once Python has made all its changes, which takes one layout. */
  #depart(card, departure) {
    if (!this.#departures.size) queueMicrotask(() => this.#launch());
    this.#departures.set(card, departure);
  }

  #launch() {
    const departures = [...this.#departures].filter(([card]) => card.isConnected);
    this.#departures.clear();
    for (const [card, { turn }] of departures) this.#turns.prepare(card, turn === "up");
    const onFelt = ownPixelsOf(this.#felt);
    const trips = departures.map(([card, { from, ...trip }]) => {
      const start = onFelt(from instanceof Element ? centreOf(from) : from);
      return { card, ...trip, start, end: onFelt(centreOf(card)) };
    });
    const turning = trips.filter(({ turn }) => turn === "up").slice(0, MOST_TURNING);
    for (const trip of trips) if (!turning.includes(trip)) glide(trip);
    if (turning.length) this.#turns.start(turning);
  }
}

function glide({ card, turn, pace, wait = 0, start, end }) {
  const [x, y] = [start.x - end.x, start.y - end.y];
  // There is no last frame, so the face ends as the style sheet has it: tilted, perhaps.
  const path = [{ offset: 0, transform: shifted(x, y, 1) }];
  if (turn === "down") path.push({ offset: 0.5, transform: shifted(x / 2, y / 2, 0) });
  const duration = (turn === "down" ? TURN_MS : GLIDE_MS) * pace;
  card.firstChild.hidden = false;
  play(card.firstChild, path, { duration, easing: GLIDING, delay: wait * pace, fill: "backwards" });
}

/** Its face, which may be in the air; or where that is not drawn, the top of its pile. */
function whatShowsOf(card) {
  if (card.matches(".buried")) return card.parentNode.lastElementChild;
  return card.firstChild.hidden ? card : card.firstChild;
}

function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Turns a point on the screen into one on an element, which a host's page may have scaled. */
function ownPixelsOf(element) {
  const box = element.getBoundingClientRect();
  const scale = box.width / element.offsetWidth || 1;
  return ({ x, y }) => ({ x: (x - box.x) / scale, y: (y - box.y) / scale });
}
