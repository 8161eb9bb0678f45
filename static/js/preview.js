// Shows a returning player their own cards before Python is up, from the picture that it saved.

const LOOKS = ["deck", "hand", "theme", "clock"];

function stored(name) {
  try {
    const entry = JSON.parse(localStorage.getItem(`upcard:${name}`));
    return entry?.v === 1 ? entry : {};
  } catch {
    return {};
  }
}

/** Lays out the table for the requested game, and says whether there were cards to show. */
export function showPreview(root, request) {
  const board = root.querySelector(".board");
  const page = root.host.getAttribute("page");
  const remembered = page === "full" && !request.deal && stored("last").game;
  const games = Object.keys(BUILD.layouts);
  const asked = String(request.game || remembered).toLowerCase();
  const game = games.includes(asked) ? asked : games[0];
  const settings = stored("settings");
  for (const name of LOOKS) if (settings[name]) board.dataset[name] = settings[name];
  Object.assign(board.dataset, BUILD.layouts[game]);
  board.dataset.mode = request.position ? "practice" : request.moves ? "replay" : "play";

  const today = new Date().toISOString().slice(0, 10).replaceAll("-", "");
  const deal = request.deal?.replace("today", today);
  const picture = stored(`picture:${game}`);
  const wanted = board.dataset.mode === "play" && (!deal || deal === picture.texts?.deal);
  if (!wanted || !picture.piles || !picture.texts) return false;

  board.dataset.preview = "";
  let tallest = 0;
  for (const pile of root.querySelectorAll("[data-pile]")) {
    const codes = String(picture.piles[pile.dataset.pile] ?? "").match(/\S+/g) ?? [];
    pile.style.setProperty("--upcard--count", codes.length);
    if (pile.matches(".column")) tallest = Math.max(tallest, codes.length);
    for (const [depth, code] of codes.entries()) pile.append(cardOf(root, code, pile, depth));
  }
  root.querySelector(".felt").style.setProperty("--upcard--tallest", tallest);
  for (const field of root.querySelectorAll("[data-text]")) {
    field.textContent = picture.texts[field.dataset.text] ?? field.textContent;
  }
  return true;
}

function cardOf(root, code, pile, depth) {
  const card = root.querySelector("template.card-shape").content.firstElementChild.cloneNode(true);
  card.style.setProperty("--depth", depth);
  if (code !== "?") Object.assign(card.dataset, { card: code, in: pile.dataset.pile });
  return card;
}
