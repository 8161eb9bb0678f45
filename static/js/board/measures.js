// An ordinary custom property is text, so every card would work out the whole layout's formulas
// again at each change of style. A registered one is worked out once, on the felt. Registering
// is for the whole page and cannot be done from a shadow root's style sheet, hence the prefix.
//
// None of these is inherited. Whatever follows from the height of a column must be among them, or
// each deal would restyle every card, which takes 12 ms.

const LENGTHS = [
  "edge",
  "wide",
  "high",
  "w",
  "left",
  "top",
  "step",
  "caption",
  "caption-line",
  "caption-text",
  "pitch",
  "fits-tallest",
  "end",
  "used",
];
const NUMBERS = ["tallest", "down", "count", "spread"];

function register(name, syntax, initialValue) {
  try {
    CSS.registerProperty({ name: `--upcard--${name}`, syntax, initialValue, inherits: false });
  } catch {
    // Another copy of Upcard did it, or this is Firefox before 128. The layout is the same.
  }
}

for (const name of LENGTHS) register(name, "<length>", "0px");
for (const name of NUMBERS) register(name, "<number>", "0");
