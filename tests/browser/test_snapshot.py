"""Starting from a copy of Python's memory. It leans on private names in Pyodide."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Board
from tests.helpers import winning
from tools import chromium

DEAL, WIN = winning("aces-up")
# Pyodide gives its options to the module that PyScript is handed.
PYODIDE = """async () => {
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const glue = await import(loaded.find((name) => /\\/python-\\w+\\.js/.test(name)));
  return glue.loadPyodide();
}"""
WAS_RESTORED = f"async () => Boolean((await ({PYODIDE})())._api.config._loadSnapshot)"
IS_COLLECTING = f"async () => (await ({PYODIDE})()).runPython('import gc; gc.isenabled()')"
STORED = """async () => {
  for (;;) {
    const name = (await caches.keys()).find((name) => name.endsWith(":snapshot"));
    const cache = name && (await caches.open(name));
    const [request, ...others] = cache ? await cache.keys() : [];
    const response = request && (await cache.match(request));
    if (response && !response.headers.has("Spoilt")) return { cache, request, response, others };
    await new Promise((done) => setTimeout(done, 50));
  }
}"""
SPOIL = f"""async (how) => {{
  const {{ cache, request, response }} = await ({STORED})();
  const bytes = new Uint8Array(await response.arrayBuffer());
  const headers = new Headers([...response.headers, ["Spoilt", how]]);
  if (how === "damaged") bytes[bytes.length >> 1] ^= 1;
  if (how === "refused by Pyodide") {{
    bytes[65536] ^= 1;
    const digest = await crypto.subtle.digest("SHA-256", bytes.subarray(0, 1 << 20));
    const [, ...others] = headers.get("Upcard-Digest").split(",");
    headers.set("Upcard-Digest", [new Uint32Array(digest).join(" "), ...others].join());
  }}
  await cache.delete(request);
  const url = how === "stale" ? request.url.replace("game-", "game-0") : request.url;
  await cache.put(url, new Response(bytes, {{ headers }}));
}}"""
NOTE_LARGEST_COPY = """window.largestCopy = 0;
const note = (bytes) => (largestCopy = Math.max(largestCopy, bytes?.byteLength ?? 0));
if (isSecureContext) {
  const digest = crypto.subtle.digest.bind(crypto.subtle);
  crypto.subtle.digest = (name, bytes) => (note(bytes), digest(name, bytes));
}
window.Response = new Proxy(Response, {
  construct(maker, [body, options]) {
    if (options?.headers?.["Upcard-Digest"]) note(body);
    return new maker(body, options);
  },
});"""
IDS = """() => Object.keys(localStorage).filter((key) => key.startsWith("upcard:game:"))"""


def wait_for_the_only_snapshot(page):
    assert page.evaluate(f"async () => (await ({STORED})()).others") == []


def test_two_starts_from_one_snapshot_play_and_share_no_deal_and_no_id(visit):
    board = visit(script=NOTE_LARGEST_COPY)
    page = board.page
    assert not page.evaluate(WAS_RESTORED)
    wait_for_the_only_snapshot(page)
    assert page.evaluate(IS_COLLECTING)
    assert page.evaluate("largestCopy") == 1 << 20  # The player may be moving cards meanwhile.
    deals, ids = [], []
    for _ in range(2):
        # A board would write to storage again.
        visit("embed.html?mode=diagram&position=7H/KH/2C/-", page=page, state=None)
        page.evaluate("localStorage.clear()")
        board = visit(page=page)
        assert page.evaluate(WAS_RESTORED)
        assert page.evaluate(IS_COLLECTING)
        first = board.deal
        board.click("New game")
        expect(board.element).not_to_have_attribute("data-deal", str(first))
        deals.append((first, board.deal))
        board = visit(f"?game=aces-up&deal={DEAL}", page=page)
        board.hurry(WIN[:1])
        ids += page.evaluate(IDS)
    assert deals[0] != deals[1]
    assert len(set(ids)) == len(ids) >= 2
    board = visit(page=page)
    board.click("Hint")
    expect(board.find("[data-hint=from]")).to_be_visible()
    board.hurry(WIN[1:])
    board.ready("won")


def test_a_snapshot_that_does_not_fit_means_an_ordinary_start_and_is_replaced(visit):
    page = visit().page
    for how in ("damaged", "stale", "refused by Pyodide"):
        page.evaluate(SPOIL, how)
        page.reload()
        Board(page).ready()
        assert not page.evaluate(WAS_RESTORED), how
    wait_for_the_only_snapshot(page)
    page.reload()
    Board(page).ready()
    assert page.evaluate(WAS_RESTORED)


@pytest.fixture
def lasting_profile(playwright, watch, tmp_path):
    """A private window's cache is too small for Python."""
    launch = playwright.chromium.launch_persistent_context
    with launch(tmp_path, executable_path=chromium.find(playwright)) as context:
        yield watch(context)


def test_pythons_binary_comes_from_the_ordinary_cache_while_that_has_it_and_else_from_ours(
    visit, site, lasting_profile
):
    page = visit(page=lasting_profile.new_page()).page
    wait_for_the_only_snapshot(page)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    tools, sources = page.context.new_cdp_session(page), []

    def note_source(event):
        if event["response"]["url"].endswith(".wasm"):
            sources.append(event["response"]["serviceWorkerResponseSource"])

    tools.on("Network.responseReceived", note_source)
    tools.send("Network.enable")
    site.requests.clear()
    for _ in range(2):
        visit(page=page)
        tools.send("Network.clearBrowserCache")
    assert sources == ["http-cache", "cache-storage"]
    assert not [path for path in site.requests if path.endswith(".wasm")]
