// Fills the celebration ahead of time, so that the winning move has only to show it.

const PIECES = 48;
const COLOURS = ["#ffd766", "#fffdf7", "#ff6b6b", "#7fe0ff", "#ffb347"];

export function addConfetti(holder) {
  for (let number = 0; number < PIECES; number++) {
    // Multiples of irrational numbers scatter evenly, and look random.
    const [drift, rise, size, delay] = [0.618, 0.414, 0.732, 0.236].map(
      (step) => (number * step) % 1,
    );
    const piece = holder.appendChild(document.createElement("i"));
    piece.className = `suit-${"CDHS"[number % 4]}`;
    piece.style.cssText = `--drift:${2 * drift - 1};--rise:${0.3 + 0.7 * rise};--size:${size};
      --delay:${delay * 0.7}s;--colour:${COLOURS[number % COLOURS.length]}`;
  }
}
