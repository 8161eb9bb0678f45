// Fills the celebration ahead of time, so that the winning move has only to show it.

const PIECES = 40;
const COLOURS = ["#ffd766", "#fffdf7", "#ff6b6b", "#7fe0ff", "#ffb347"];
const ACES = [0, 13, 39, 26];

export function addConfetti(holder) {
  for (let card = 0; card < 52; card++) {
    if (!ACES.includes(card)) addCard(holder, "in-ring", card, card - Math.ceil(card / 13));
  }
  for (const [place, ace] of ACES.entries()) addCard(holder, "in-hand", ace, place);
  for (let number = 0; number < PIECES; number++) addPiece(holder, number);
}

function addCard(holder, part, card, place) {
  const element = holder.appendChild(document.createElement("div"));
  element.className = `${part} picture-${card}`;
  element.style.setProperty("--place", place);
  element.appendChild(document.createElement("div")).className = "face";
}

function addPiece(holder, number) {
  // Multiples of irrational numbers scatter evenly, and look random.
  const [drift, rise, size, delay] = [0.618, 0.414, 0.732, 0.236].map(
    (step) => (number * step) % 1,
  );
  const piece = holder.appendChild(document.createElement("i"));
  piece.className = `suit-${"CDHS"[number % 4]}`;
  piece.style.cssText = `--drift:${2 * drift - 1};--rise:${0.3 + 0.7 * rise};--size:${size};
    --delay:${delay * 0.7}s;--colour:${COLOURS[number % COLOURS.length]}`;
}
