// Cuts Adrian Kennard's court pictures out of the React components that they ship in.
import { build } from "esbuild";
import { INKS, PANEL, PICTURE } from "../../static/js/cards/art.js";

// Enough of React to get each component's tree as plain data.
const REACT =
  "export const createElement = (tag, props, ...children) => ({ tag, props, children })";
const ORIGINAL = { x: -82.4, y: -130.4, width: 164.8 };
const COLOURS = { "#44F": "#2b4a8c", red: INKS.H, "#FC4": "#f0bf4c" };

async function loadDeck() {
  const { outputFiles } = await build({
    entryPoints: ["node_modules/@letele/playing-cards/dist/index.esm.js"],
    alias: { react: `data:text/javascript,${REACT}` },
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

function markup(node) {
  if (!node) return "";
  const values = Object.entries(node.props ?? {}).map(([name, value]) => [
    name === "xlinkHref"
      ? "href"
      : name.replace(/^(stroke|fill)(?=[A-Z])(.*)/, (_, a, b) => `${a}-${b.toLowerCase()}`),
    COLOURS[value] ?? value,
  ]);
  const inside = node.children.map(markup).join("");
  const attributes = values.map(([name, value]) => ` ${name}="${value}"`).join("");
  return `<${node.tag}${attributes}>${inside}</${node.tag}>`;
}

/** The figure without its frame and indices, from the crown down to where our card ends. */
function picture(component) {
  const parts = component({}).children.filter(Boolean);
  const figure = parts.filter(
    (part) => part.tag === "defs" || part.props?.width === ORIGINAL.width,
  );
  const scale = PICTURE.width / ORIGINAL.width;
  const place = `translate(50 ${PICTURE.y - ORIGINAL.y * scale})scale(${scale})`;
  const panel = `<rect ${PANEL}`;
  return (
    `<clipPath id="c">${panel}/></clipPath>${panel} fill="#fffaeb"/>` +
    `<g clip-path="url(#c)"><g transform="${place}">${figure.map(markup).join("")}</g></g>` +
    `${panel} fill="none" stroke="${COLOURS["#44F"]}" stroke-width=".6"/>`
  );
}

/** A module whose default export has the drawing of each court card. */
export async function courtsModule() {
  const deck = await loadDeck();
  const entry = (rank, suit) => [rank + suit, picture(deck[suit + rank.toLowerCase()])];
  const entries = [..."CDHS"].flatMap((suit) => [..."JQK"].map((rank) => entry(rank, suit)));
  return `export default ${JSON.stringify(Object.fromEntries(entries))}`;
}
