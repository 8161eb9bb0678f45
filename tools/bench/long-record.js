// The half of long_record.py that runs in the page, before any of the page's own scripts.

{
  const QUIET_MS = 500;
  const find = (selector) =>
    document.querySelector("upcard-game").shadowRoot.querySelector(selector);
  const press = (command) => find(`[data-command=${command}]`).click();
  const wait = (ms) => new Promise((done) => setTimeout(done, ms));
  const nextFrame = () => new Promise(requestAnimationFrame).then(() => wait(0));
  const played = () => Number(find("[data-stat=played]").textContent.replace(/\D/g, ""));

  async function until(isSo) {
    const limit = performance.now() + 60_000;
    while (!isSo()) {
      if (performance.now() > limit) throw new Error(`It never came true: ${isSo}`);
      await wait(20);
    }
  }

  // Each slice of background work is one message.
  let lastSlice = 0;
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (...message) {
    lastSlice = performance.now();
    post.apply(this, message);
  };
  const isQuiet = () => performance.now() - lastSlice > QUIET_MS;
  const atRest = () => wait(QUIET_MS).then(() => until(isQuiet));

  /** With the style and layout that it causes. */
  function timed(action) {
    const start = performance.now();
    action();
    document.body.getBoundingClientRect();
    return performance.now() - start;
  }

  // Python begins on the calendar by listening to it, and ends by showing the run of days.
  let firstShowing;
  const listen = EventTarget.prototype.addEventListener;
  HTMLElement.prototype.addEventListener = function (...listener) {
    if (this.localName === "upcard-calendar") firstShowing ??= timeUntilRun(this);
    listen.apply(this, listener);
  };
  async function timeUntilRun(calendar) {
    const start = performance.now();
    await new Promise((done) =>
      new MutationObserver(done).observe(calendar.querySelector(".run"), { childList: true }),
    );
    calendar.getBoundingClientRect();
    return performance.now() - start;
  }

  const ready = new Promise((done) =>
    addEventListener("upcard:ready", () => done(performance.now())),
  );
  let playedBefore;

  globalThis.longRecord = {
    ready,
    atRest,
    chooser: Object.assign(document.createElement("input"), { type: "file" }),

    begin() {
      playedBefore = played();
      performance.mark("begin");
    },

    onceCounted: () => until(() => played() > playedBefore).then(atRest),

    async giveUp() {
      press("new-game");
      await nextFrame();
      press("leave");
      await this.onceCounted();
    },

    async openStatistics() {
      press("statistics");
      const rows = Math.min(200, played());
      await until(() => find(".recent").childElementCount === rows).then(atRest);
    },

    /** Returns how long it took in all. */
    async importChosen() {
      const [start, input] = [performance.now(), find("[type=file]")];
      input.files = this.chooser.files;
      input.dispatchEvent(new Event("change"));
      await until(() => find(".report").textContent.startsWith("Imported"));
      await this.onceCounted();
      return lastSlice - start;
    },

    async useCalendar() {
      const times = { first: await firstShowing };
      await atRest();
      times.month = timed(() => document.querySelector("[data-months='-1']").click());
      return times;
    },

    async useBoard() {
      const times = { start: await ready };
      const actions = {
        newGame: () => press("new-game"),
        move: () => find(".stock").click(),
        menu: () => press("menu"),
      };
      for (const [name, action] of Object.entries(actions)) {
        await atRest();
        times[name] = timed(action);
      }
      return times;
    },
  };
}
