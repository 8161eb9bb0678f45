// How far down its column a card lies, in the steps that face-up cards take.

/** As in game/ui/table/layout.py. */
const ON_A_BACK = 0.35;

/** For the card that lies on so many face-up and face-down ones. */
export const stepsDown = (faceUp, faceDown) =>
  faceUp + Math.round(100 * faceDown * ON_A_BACK) / 100;
