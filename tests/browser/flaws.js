// What a player would find wrong with the look of a board or a page. It returns sentences.
// biome-ignore lint/correctness/noUnusedVariables: flaws.py calls it.
function flawsOf(element, smallestText) {
  const root = element.getRootNode();
  const scope = [...element.querySelectorAll("dialog[open]")].pop() ?? element;
  const flaws = new Set();
  const nameOf = (it) => (it.ariaLabel || it.textContent.trim() || it.className).slice(0, 30);
  const scrolls = (it) => /auto|scroll/.test(getComputedStyle(it).overflowY);

  function lineage(it) {
    return it === scope ? [it] : [it, ...lineage(it.parentElement)];
  }

  const isSeen = (it) =>
    it.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    lineage(it).every((each) => getComputedStyle(each).clipPath === "none");

  function shared(a, b) {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    return { left, top, right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom) };
  }

  const isSome = ({ left, top, right, bottom }) => right - left > 1 && bottom - top > 1;

  /** Each line of each text, without the room above and below its letters. */
  function* lines() {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const [text, range] = [walker.currentNode, new Range()];
      const holder = text.parentElement;
      // The eye of Seen stands for its word where there is no room.
      if (!text.data.trim() || !isSeen(holder) || holder.closest(".seen, .confetti")) continue;
      range.selectNode(text);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
        if (isSome(box)) yield { holder, box };
      }
    }
  }

  /** Returns the part of the line that is in view. */
  function checkIsWhole({ holder, box }) {
    let [inView, canScroll] = [box, false];
    for (const frame of lineage(holder)) {
      const clips = getComputedStyle(frame).overflowX !== "visible" || frame === scope;
      if (!clips && !frame.matches("button, .bar, .table, .words")) continue;
      if (frame.matches(".bar") && holder.closest(".actions, .replay")) continue;
      const edges = frame.getBoundingClientRect();
      canScroll ||= scrolls(frame);
      const across = Math.max(edges.left - box.left, box.right - edges.right);
      const down = canScroll ? 0 : Math.max(edges.top - box.top, box.bottom - edges.bottom);
      if (Math.max(across, down) > 1) flaws.add(`${nameOf(holder)} is cut off`);
      inView = shared(inView, edges);
    }
    return inView;
  }

  function checkWords() {
    const placed = [...scope.querySelectorAll(".seen span")]
      .filter(isSeen)
      .map((holder) => ({ holder, box: holder.getBoundingClientRect() }));
    const layerOf = (it) =>
      it.closest(
        ".buttons, .board[data-study] .line, .result, .welcome-steps, .start, .foot, .verdict",
      );
    for (const line of lines()) {
      const { holder } = line;
      const size = parseFloat(getComputedStyle(holder).fontSize);
      // The table's own words are held to the size of its cards.
      if (size < smallestText && !holder.closest(".felt, .waiting-cards li, svg")) {
        flaws.add(`${nameOf(holder)} is only ${size} px`);
      }
      const box = checkIsWhole(line);
      for (const other of placed) {
        if (layerOf(holder) === layerOf(other.holder) && isSome(shared(box, other.box))) {
          flaws.add(`${nameOf(holder)} overlaps ${nameOf(other.holder)}`);
        }
      }
      placed.push({ holder, box });
    }
  }

  function checkControls() {
    for (const control of scope.querySelectorAll("button, a, input, select, textarea")) {
      if (!isSeen(control)) continue;
      const panel = lineage(control.parentElement).find(scrolls);
      if (panel) control.scrollIntoView({ block: "nearest" });
      const [{ x, y, width, height }] = control.getClientRects();
      const hit = root.elementFromPoint(x + width / 2, y + height / 2);
      if (!control.contains(hit)) flaws.add(`${nameOf(control)} is under ${hit?.className}`);
      for (const each of lineage(control)) each.scrollTop = 0;
    }
  }

  checkWords();
  if (root !== document) checkControls();
  return [...flaws];
}
