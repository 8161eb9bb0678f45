// The half of the benchmarks that runs in the page, before any of the page's own scripts.

{
  const board = () => document.querySelector("upcard-game");
  const find = (selector) => board()?.shadowRoot?.querySelector(selector);
  const nextTask = () => new Promise((done) => setTimeout(done));
  const key = (target, name) =>
    target.dispatchEvent(
      new KeyboardEvent("keydown", { key: name, bubbles: true, composed: true }),
    );
  const enter = (element) => {
    const pile = element.closest(".pile");
    const stop = element.role === "button" ? element : pile.querySelector(".spot:not([inert])");
    (stop ?? pile.lastChild).focus();
    key(stop ?? pile.lastChild, "Enter");
  };
  const isStuck = () => find(".message").textContent.startsWith("Hint finds no way");
  const hintOrNone = () =>
    new Promise((done, fail) => {
      const giveUp = () => fail(new Error(`No hint after: ${board().dataset.moves}`));
      const timer = setTimeout(giveUp, 60_000);
      const watcher = new MutationObserver(() => {
        if (!find("[data-hint]") && !isStuck()) return;
        watcher.disconnect();
        clearTimeout(timer);
        done();
      });
      watcher.observe(board().shadowRoot, { attributes: true, childList: true, subtree: true });
    });

  const bench = { longTasks: [], longestSlice: 0 };
  globalThis.bench = bench;
  addEventListener("upcard:ready", () => (bench.readyAt ??= performance.now()));
  new PerformanceObserver((list) => {
    bench.longTasks.push(...list.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  // Each slice of a search is one message.
  const listen = MessagePort.prototype.addEventListener;
  MessagePort.prototype.addEventListener = function (kind, listener) {
    listen.call(this, kind, (event) => {
      const start = performance.now();
      listener(event);
      bench.longestSlice = Math.max(bench.longestSlice, performance.now() - start);
    });
  };
  (function watchForCards() {
    if (find("[data-card]")) bench.cardsAt = performance.now();
    else if (performance.now() < 5000) requestAnimationFrame(watchForCards);
  })();

  bench.python = async (source) => {
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    const href = loaded.find((name) => /\/python-\w+\.js/.test(name));
    const pyodide = await (await import(href)).loadPyodide();
    bench.heapBytes = () => pyodide._module.HEAP8.length;
    return JSON.parse(pyodide.runPython(source));
  };

  bench.afterNextFrame = () => new Promise(requestAnimationFrame).then(nextTask);

  /** A step is a card and the pile to put it on, or null for the stock. */
  bench.playByKeys = (step) => {
    const top = (pile) => find(`[data-pile="${pile}"]`).lastElementChild;
    const pressed = step ? [find(`[data-card="${step[0]}"]`), top(step[1])] : [top("stock")];
    pressed.forEach(enter);
  };

  bench.countFrames = () => {
    bench.frames = [];
    const count = (time) => bench.frames.push(time) && requestAnimationFrame(count);
    requestAnimationFrame(count);
  };

  /** Follows Hint to the end of the game. Returns how long each hint took to show. */
  bench.followHints = async () => {
    const waits = [];
    while (board().dataset.state === "playing") {
      const [asked, shown] = [performance.now(), hintOrNone()];
      key(document.body, "h");
      await shown;
      waits.push(performance.now() - asked);
      if (isStuck()) break;
      await nextTask();
      const [from, to] = [find("[data-hint=from]"), find("[data-hint=to]")];
      const before = board().dataset.moves;
      for (const pressed of to ? [from, to] : [from]) {
        if (board().dataset.moves === before) enter(pressed);
        await nextTask(); // Each of a player's keys is a task of its own.
      }
      if (board().dataset.moves === before) throw new Error(`A hint was not played: ${before}`);
    }
    return waits;
  };

  /** Plays Aces Up deals by taps until the stock is gone, and leaves each for a new one. */
  bench.playDeals = async (count) => {
    for (let deal = 0; deal < count; deal++) {
      while (find(".stock .card")) {
        find(".stock").click();
        const mustGo = find(".message").textContent.match(/^Discard the (.*) before/)?.[1];
        if (mustGo) find(`[aria-label="${mustGo}"]`).click();
      }
      key(document.body, "n");
      find("dialog[open] [data-command=leave]")?.click();
      await bench.afterNextFrame();
    }
  };
}
