import pytest
from playwright.sync_api import expect

from game.table import is_all_seen, view_of
from tests.browser.driver import MOTION, PHONE
from tests.helpers import FIRST_SIX, careless, losing, played, winning

DEAL, WIN = winning("aces-up")
ACES_UP = f"?game=aces-up&deal={DEAL}"


@pytest.mark.parametrize(
    ("game", "device"),
    [("aces-up", MOTION), ("acme", PHONE)],
    ids=["aces-up by mouse", "acme by finger"],
)
def test_a_real_deal_is_won_by_pointer(visit, game, device):
    deal, line = winning(game)
    board = visit(f"?game={game}&deal={deal}", **device)
    board.play(line)
    board.ready("won").expect_stats(played=1, won=1, win_rate="100%", streak=1, best_streak=1)
    expect(board.element.get_by_role("heading", name="You won")).to_be_visible()
    board.assert_picture_is_position()


def test_taps_discard_select_and_place_and_a_refusal_says_why(visit):
    board = visit("?game=aces-up&deal=3", **PHONE, **MOTION)  # AD 3D 7S QS
    board.assert_picture_is_position()
    board.tap(board.pile("stock"))
    expect(board.message).to_have_text("Discard the Three of Diamonds before dealing")
    board.tap(board.card("3D"))
    board.tap(board.card("QS"))
    expect(board.pile("2")).to_have_attribute("data-target", "")
    board.expect_moves(["3D-x"])
    board.tap(board.pile("2"))
    board.expect_moves(["3D-x", "QS-2"])


def test_an_ace_is_refused_by_tap_double_tap_drag_and_key(visit):
    board = visit("?game=aces-up&deal=3")
    ace, keyboard = board.card("AD"), board.page.keyboard
    for attempt in (
        lambda: board.tap(ace),
        lambda: board.page.mouse.dblclick(*board.point(ace)),
        lambda: board.drag(ace, board.pile("discard")),
        lambda: [keyboard.press(key) for key in ("1", "Enter", "Enter")],
    ):
        attempt()
        expect(board.message).to_have_text("Aces are high, so they are never discarded")
        keyboard.press("Escape")
        expect(board.message).to_be_empty()
    board.expect_moves([])


def test_undoing_and_redoing_50_times_at_once_strands_no_card(visit):
    deal, line = winning("coyote")
    board = visit(f"?game=coyote&deal={deal}", **MOTION)
    board.hurry(line[:55])
    for name, moves in (("undo", line[:5]), ("redo", line[:55])):
        board.find(f"[data-command={name}]").first.evaluate(
            "button => { for (let i = 0; i < 50; i++) button.click(); }"
        )
        board.expect_moves(moves)
        board.assert_picture_is_position()


def test_a_deal_begun_during_the_celebration_is_won_and_counted_alone(visit):
    board = visit(ACES_UP, **MOTION)
    board.hurry(WIN)
    expect(board.find(".confetti")).to_be_visible()
    board.page.keyboard.press("u")
    board.hurry(WIN[-1:])
    board.expect_stats(played=1, won=1)
    board.choose("Restart this deal")
    expect(board.find(".confetti")).to_be_hidden()
    board.hurry(WIN)
    board.ready("won").expect_stats(played=2, won=2, streak=2)


def test_reloading_before_or_during_auto_finish_changes_no_result(visit):
    deal, line = winning("acme")
    board = visit(f"?game=acme&deal={deal}")
    views = map(view_of, played("acme", deal, " ".join(line)).positions)
    made = line[: list(map(is_all_seen, views)).index(True)]
    board.hurry(made)
    board.reload().click("Finish the game")
    board.reload("won").expect_stats(played=1, won=1)
    board.page.keyboard.press("Control+z")
    board.expect_moves(made)


def test_a_dead_end_says_so_and_offers_ways_on(visit):
    deal, line = losing("acme")
    board = visit(f"?game=acme&deal={deal}")
    board.hurry(line)
    board.ready("lost").expect_stats(played=1, won=0, best_time="–")
    expect(board.find(".result")).to_contain_text(f"{board.find('[data-text=left]').inner_text()} ")
    board.click("Undo")
    board.ready().hurry(line[-1:])
    board.click("New deal")
    assert board.ready().deal != deal
    board.expect_stats(played=1)


def test_leaving_asks_first_and_switching_games_does_not(visit):
    board = visit(ACES_UP)
    board.play(WIN[:2])
    board.page.keyboard.press("N")
    board.click("Keep playing")
    board.click("Acme")
    expect(board.page).to_have_url(
        f"{board.page.url.partition('?')[0]}?game=acme&deal={board.deal}"
    )
    board.click("Aces Up")
    board.expect_moves(WIN[:2])
    board.click("New game")
    board.dialog.get_by_role("button", name="New deal").click()
    board.expect_moves([])
    board.expect_stats(played=1, won=0)


def test_every_rule_set_is_reached_from_the_menu_and_resumes(visit):
    board = visit()
    for game in FIRST_SIX:
        if game == "acme":
            board.click("Acme")
        board.choose("Rule set")
        board.dialog.locator(f"[value={game}]").click()
        board.hurry(careless(game, board.deal, most=2))
        assert board.game == game
    moves = board.moves
    visit(page=board.page).expect_moves(moves)
    board.assert_picture_is_position()


def test_bad_input_names_its_cause_and_keys_leave_a_field_alone(visit):
    board = visit("?game=<b>spider</b>")
    expect(board.message).to_contain_text("<b>spider</b>")
    board.choose("Play a deal by number")
    board.page.keyboard.type("nuh\n")
    expect(board.dialog.get_by_role("alert")).to_contain_text("“nuh” is not a deal number")
    board.dialog.get_by_role("textbox").fill(" #20,260,726 ")
    board.page.keyboard.press("Enter")
    expect(board.element).to_have_attribute("data-deal", "20260726")


def test_the_clock_stops_while_the_tab_is_hidden_and_after_a_win(visit, new_page):
    page = new_page()
    page.clock.install()
    board = visit(ACES_UP, page=page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)

    def show(state):
        page.evaluate(
            """value => {
              Object.defineProperty(document, "visibilityState", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            state,
        )

    board.hurry(WIN[:1])
    page.clock.run_for(5_100)
    show("hidden")
    page.clock.run_for(60_000)
    show("visible")
    page.clock.set_system_time("2001-01-01T00:00:00Z")
    board.hurry(WIN[1:])
    page.clock.run_for(60_000)
    board.expect_stats(best_time="0:05")
    expect(board.find("[data-text=time]")).to_have_text("0:05")
