"""The twelve later rule sets in the page: played, crowded, chosen and drawn."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from game.advice.hints import ranked_hints
from game.cards import CODES
from game.notation import format_move
from game.rules import FAMILIES, RULE_SETS
from game.table import DRAW, Move, view_of
from game.ui.input.gestures import read_tap
from game.work import completed
from tests.browser.driver import MOTION, PHONE
from tests.coach.games import game_with_a_mistake
from tests.helpers import MORE_WINS, played

UPRIGHT, SIDEWAYS = {"width": 360, "height": 640}, {"width": 640, "height": 360}
SMALL_PHONE = PHONE | {"viewport": UPRIGHT}
TALL = "?? ?? ?? ?? ?? KS QH 5S 9H 2S 8H JS 4H TS 3H 6S AH 7S KH QS 5H 9S 2H 8S JH"
CROWDED = {
    "spider-2": f"{TALL}{' / ?? ?? AS 3S' * 4}{' / ?? 6H' * 4} / -; stock{' ??' * 10}",
    "yukon": f"{TALL} / ?? AS / - / ?? 3S / 6H / 7H / -",
}
ALL_IN_REACH = """() => {
  const root = document.querySelector("upcard-game").shadowRoot;
  const table = root.querySelector(".felt").getBoundingClientRect();
  const cards = [...root.querySelectorAll('[data-in="1"]')];
  return cards.length === 20 && cards.every((card) => {
    const box = card.getBoundingClientRect();
    const next = card.nextElementSibling?.getBoundingClientRect().top ?? box.bottom;
    const hit = root.elementFromPoint(box.x + box.width / 2, (box.top + next) / 2);
    return hit === card && box.bottom <= table.bottom && next - box.top > 0.4 * box.width;
  });
}"""
COUNT_FLIGHTS = """(game) => game.addEventListener("upcard:move", () => queueMicrotask(() => {
  const faces = game.shadowRoot.querySelectorAll("[data-in=fS] .face");
  game.flying ??= [...faces].filter((face) => face.getAnimations().length).length;
}))"""


def card_at(board, slot):
    return board.pile(slot.pile).locator(".card").nth(slot.depth)


def play_by_hand(board, history, moves):
    """By a tap where one is enough, and otherwise by a drag."""
    rules, made = history.rules, board.moves
    for before, move in list(zip(history.positions, history.moves, strict=False))[
        len(made) : moves
    ]:
        board.pause()
        if move == DRAW:
            board.page.keyboard.press("Space")
        else:
            slot = rules.origin(before, move)
            tapped = read_tap(rules, view_of(before), None, slot)
            if isinstance(tapped, Move) and rules.legal(before, tapped) == move:
                board.tap(card_at(board, slot))
            else:
                board.drag(card_at(board, slot), board.pile(rules.target(before, move)))
        made.append(format_move(move))
        board.expect_moves(made)


@pytest.mark.parametrize("game", ["klondike-3", "spider-1", "pyramid"])
def test_a_game_is_won_by_finger_on_a_small_phone_with_a_reload_half_way(visit, game):
    history = played(game, **MORE_WINS[game])
    board = visit(f"index.html?game={game}&deal={MORE_WINS[game]['deal']}", **SMALL_PHONE)
    board.assert_picture_is_position()
    play_by_hand(board, history, history.move_count // 2)
    board.reload().assert_picture_is_position()
    play_by_hand(board, history, history.move_count)
    board.ready("won").assert_picture_is_position()
    expect(board.find(".result h2")).to_contain_text("You won")
    board.expect_stats(played=1, won=1)


def test_every_game_is_chosen_from_one_screen_and_keeps_its_game_in_progress(visit):
    board = visit("index.html?deal=1", **MOTION)
    for game, case in MORE_WINS.items():
        board.find(".bar [aria-pressed=true]").click()
        board.pause()
        board.dialog.locator(f"[value={game}]").click()
        expect(board.find(".board")).to_have_attribute("data-game", game)
        board.pause()
        board.assert_picture_is_position()
        board.choose("Play a deal by number")
        board.dialog.locator("input").fill(str(case["deal"]))
        board.page.keyboard.press("Enter")
        expect(board.element).to_have_attribute("data-deal", str(case["deal"]))
        play_by_hand(board, played(game, **case), 3)
        board.assert_picture_is_position()
    expect(board.find(".bar .games button")).to_have_text(["Aces Up", RULE_SETS[game].short_name])
    board.pause()
    board.choose("Rule set")
    expect(board.dialog.locator("h3")).to_have_text([family.name for family in FAMILIES])
    expect(board.dialog.locator(".thumbnail svg")).to_have_count(len(RULE_SETS))
    expect(board.dialog.get_by_text("In progress")).to_have_count(len(MORE_WINS))


@pytest.mark.parametrize("game", CROWDED)
def test_each_card_of_a_column_of_25_is_on_the_screen_and_can_be_read_and_picked_up(visit, game):
    address = urlencode({"game": game, "position": CROWDED[game]})
    board = visit(f"index.html?{address}", **SMALL_PHONE)
    for size in (UPRIGHT, SIDEWAYS):
        board.page.set_viewport_size(size)
        board.page.wait_for_function(ALL_IN_REACH)


def test_a_finished_suit_flies_off_and_undo_brings_it_back(visit):
    position = "?? KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / 5S AS" + " / -" * 8
    board = visit(f"index.html?{urlencode({'game': 'spider-1', 'position': position})}", **MOTION)
    board.element.evaluate(COUNT_FLIGHTS)
    board.tap(board.card("AS"))
    expect(board.find("[data-in=fS]")).to_have_count(13)
    assert board.element.evaluate("(game) => game.flying") == 13
    board.page.keyboard.press("u")
    expect(board.find("[data-in='1']")).to_have_count(12)


def test_keys_reach_the_tenth_column_the_cells_and_the_places(visit):
    board = visit("index.html?game=spider-2&deal=1")
    for key in ("1", "Enter", "0", "Enter"):
        board.page.keyboard.press(key)
    board.expect_moves(["2H-10"])
    board = visit("index.html?game=freecell&deal=1", page=board.page)
    for key in ("1", "Enter", "ArrowLeft", "Enter"):
        board.page.keyboard.press(key)
    board.expect_moves(["6S-c4"])
    board = visit("index.html?game=pyramid&deal=1", page=board.page)
    for key in ("1", "Enter", "Enter"):
        board.page.keyboard.press(key)
    board.expect_moves(["KC-x"])


def test_house_rules_in_a_link_change_the_table_and_outlast_a_visit(visit):
    board = visit("index.html?game=freecell,cells=2&deal=1")
    expect(board.find(".cell")).to_have_count(2)
    board.tap(board.card("6S"))
    board.expect_moves(["6S-c"])
    board = visit("index.html", page=board.page)
    board.expect_moves(["6S-c"])
    board.assert_picture_is_position()


def test_hint_and_the_solver_help_in_a_later_game(visit):
    rules = RULE_SETS["freecell"]
    move, why = completed(ranked_hints(rules, view_of(rules.start(1))))[0]
    board = visit("index.html?game=freecell&deal=1", **SMALL_PHONE)
    board.click("Hint")
    expect(board.message).to_have_text(why)
    expect(board.card(CODES[move.card])).to_have_attribute("data-hint", "from")
    expect(board.pile(rules.target(rules.start(1), move))).to_have_attribute("data-hint", "to")


def test_another_game_is_not_fitted_to_the_position_that_was_on_the_board(visit):
    board = visit("index.html?position=9D AD / AS 6S / KC / -")
    board.find("[data-command=rule-set]").first.dispatch_event("click")
    board.dialog.locator("[value=golf]").click()
    board.page.keyboard.press("Space")
    expect(board.button("Seen cards")).to_be_in_viewport()


def test_in_later_games_a_mistake_is_reviewed_and_the_win_is_shown(visit):
    deal, line, worst = game_with_a_mistake("tripeaks", moves_after=0)
    board = visit(f"index.html?game=tripeaks&deal={deal}&moves={'.'.join(line)}", state=None)
    board.click("Review")
    board.click("Show me")
    expect(board.find(".aside")).to_contain_text(worst.judgement.explanation.to_do)
    board = visit("index.html?game=klondike&deal=2", page=board.page)
    board.choose("Can I still win?")
    board.click("Look and tell me")
    board.click("Show me the win")
    board.find("[data-slide=seek]").press("End")
    expect(board.find("[data-in^=f]")).to_have_count(52)
    board.click("Back to your game")
    expect(board.find("[data-in^=f]")).to_have_count(0)
