import pytest
from playwright.sync_api import expect

from tests.browser.driver import Board
from tests.browser.host_page import host_fixture  # noqa: F401
from tests.helpers import winning
from tools.loopback import SITE

DEAL, WIN = winning("aces-up")
ELEMENT = f'<upcard-game game="aces-up" deal="{DEAL}"></upcard-game>'
WON = {"type": "upcard:end", "game": "aces-up", "deal": DEAL, "cardsLeft": 0, "result": "won"}


def test_two_lines_give_a_board_that_reports_and_keeps_to_itself(host):
    style = "<style>* { font-size: 40px; direction: rtl; } button, .card { display: none }"
    style += "upcard-game { --upcard-felt: rgb(1, 2, 3) }</style>"
    page = host(f'<input autofocus><p class="card bar">Ours</p>{ELEMENT}', head=style)
    board = Board(page).ready()
    page.keyboard.type("n u")
    expect(page.locator("body > input")).to_have_value("n u")
    expect(page.locator("body > p")).to_have_css("height", "auto")
    expect(board.find(".board")).to_have_css("background-color", "rgb(1, 2, 3)")
    expect(board.button("Undo")).to_have_css("font-size", "15px")
    board.play(WIN[:2])
    board.hurry(WIN[2:])
    heard = page.evaluate("heard")
    assert [event["type"][7:] for event in heard] == ["ready", *["move"] * len(WIN), "end"]
    assert heard[-1] == WON
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert page.evaluate("asked") == 0
    board.click("More")  # The site's calendar and puzzles would show another origin's record.
    expect(board.dialog.get_by_role("button", name="Statistics")).to_be_visible()
    expect(board.dialog.get_by_role("link")).to_have_count(0)


@pytest.mark.parametrize("attribute", ['style="margin-top: 3000px"', 'load="click"'])
def test_the_host_pays_under_40_kb_until_the_board_is_wanted(host, site, attribute):
    page = host(ELEMENT.replace(">", f" {attribute}>", 1))
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert site.requests == ["embed.js"]
    assert (SITE / "embed.js").stat().st_size <= 40_000
    expect(Board(page).find("[data-card]")).to_have_count(4)
    page.locator("upcard-game").scroll_into_view_if_needed()
    if "click" in attribute:
        page.get_by_role("button", name="Play solitaire").click()
    Board(page).ready().play(WIN[:1])


def test_elements_come_change_and_go_without_abandoning_a_game(host):
    page = host(ELEMENT)
    board = Board(page).ready()
    board.play(WIN[:2])
    page.evaluate(
        "html => document.body.insertAdjacentHTML('afterbegin', html)",
        "<upcard-game deal=3 hide=stats theme=dark></upcard-game>",
    )
    board.ready().play("3D-x")
    expect(board.find(".stats")).to_be_hidden()
    expect(board.find(".board")).to_have_css("color-scheme", "dark")
    board.element.evaluate("board => board.setAttribute('game', 'canfield')")
    expect(board.find(".board")).to_have_attribute("data-game", "canfield")
    board.assert_picture_is_position()
    board.element.evaluate("board => board.remove()")
    board.element.evaluate(
        "async (board) => { board.remove(); await new Promise(requestAnimationFrame);"
        " document.body.append(board); }"
    )
    board.expect_moves(WIN[:2])
    board.play(WIN[2:4])
    board.expect_stats(played=0)


def test_two_boards_on_one_attempt_follow_each_other_and_count_it_once(host):
    page = host(ELEMENT)
    first = Board(page).ready()
    first.play(WIN[:1])
    page.evaluate("html => document.body.insertAdjacentHTML('beforeend', html)", ELEMENT)
    second = Board(page, page.locator("upcard-game").last)
    second.element.scroll_into_view_if_needed()
    second.ready().hurry(WIN[1:-1])
    second.element.evaluate(
        """async (board) => {
          board.style.marginTop = "3000px";
          board.scrollIntoView();
          for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
          for (const name of ["ready", "move", "end"])
            board.addEventListener(`upcard:${name}`, () => (window.own ??= []).push(name));
        }"""
    )
    second.play(WIN[-1:])
    assert page.evaluate("own") == ["move", "end"]
    first.ready("won").expect_stats(played=1, won=1)


def test_a_replay_keeps_its_move_over_a_reload_but_a_new_element_starts_afresh(host):
    page = host('<upcard-game game="acme" deal="5" moves="d d d"></upcard-game>')
    board = Board(page).ready()
    board.click("Step forward")
    board.reload().expect_moves(["d"])
    board.element.evaluate("board => board.replaceWith(board.cloneNode())")
    expect(board.message).to_have_text("A replay of 3 moves")


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'])
def test_an_iframe_plays_posts_its_events_and_offers_only_what_works(host, site, sandbox):
    source = f"{site.url}embed.html?game=aces-up&deal={DEAL}"
    frame = f'<iframe src="{source}" width="420" height="600" {sandbox}></iframe>'
    page = host(f'{frame}<p style="height: 3000px">', script=False)
    board = Board(page, page.frame_locator("iframe").locator("upcard-game")).ready()
    board.card(WIN[0][:2]).click()
    board.hurry(WIN[1:])
    page.wait_for_function("() => heard.at(-1)?.type === 'upcard:end'")
    assert page.evaluate("heard.at(-1)") == WON
    assert page.frames[1].evaluate("asked") == 0
    expect(board.notice).to_contain_text("statistics will not be kept" if sandbox else "")
    expect(board.find("[data-command=full-screen]:not([hidden])")).to_have_count(0)

    page.mouse.move(200, 150)
    page.mouse.wheel(0, 60)
    page.wait_for_function("() => scrollY > 0")

    board.click("How to play")
    expect(board.dialog.get_by_role("link")).to_have_count(0 if sandbox else 2)
    page.keyboard.press("Escape")
    board.pause()
    board.choose("Statistics")
    board.pause()
    board.click("Export")
    expect(board.dialog).to_contain_text("cannot save files" if sandbox else "Exported as")


@pytest.mark.parametrize("allows_eval", [True, False])
def test_a_hosts_policy_either_suffices_or_is_pointed_to_the_iframe(
    host, site, complaints, allows_eval
):
    scripts = site.origin + " 'unsafe-eval'" * allows_eval
    policy = f"default-src 'none'; script-src {scripts}; connect-src {site.origin}; img-src data:"
    page = host(ELEMENT, head=f'<meta http-equiv="Content-Security-Policy" content="{policy}">')
    if allows_eval:
        Board(page).ready().play(WIN[:2])
    else:
        expect(Board(page).ready("error").find(".cause")).to_contain_text(
            f"iframe of {site.url}embed.html"
        )
        complaints.clear()
