import re

from playwright.sync_api import expect

from game.advice.deal_lists import listed_deals
from game.advice.hints import ranked_hints
from game.cards import CODES
from game.rules import RULE_SETS
from game.table import DRAW, view_of
from game.work import completed
from tests.coach.games import game_with_a_mistake
from tests.helpers import careless, played, target_of, winning

DEAL, WIN = winning("aces-up")
LOSS = careless("aces-up", DEAL)
NOTE_DOWNLOADS = """addEventListener("upcard:ready", () => {
  window.fetched ??= performance.getEntriesByType("resource").map((entry) => entry.name);
})"""


def test_the_page_gives_the_same_hints_as_the_command_line(visit):
    deal, line = winning("acme")
    board = visit(f"?game=acme&deal={deal}", script=NOTE_DOWNLOADS)
    assert not any("weights" in path for path in board.page.evaluate("window.fetched"))
    for made in range(len(line)):
        history = played("acme", deal, " ".join(line[:made]))
        best, *others = completed(ranked_hints(history.rules, view_of(history.position)))
        if others:
            break
    board.hurry(line[:made])
    for (move, why), lead in ((best, ""), (others[0], "Next best: ")):
        board.page.keyboard.press("h")
        expect(board.message).to_have_text(lead + why)
        source = board.pile("stock") if move == DRAW else board.card(CODES[move.card])
        expect(source).to_have_attribute("data-hint", "from")
        expect(board.pile(target_of(move))).to_have_attribute("data-hint", re.compile("."))


def test_watch_it_play_moves_with_reasons_until_any_input(visit):
    board = visit("?game=aces-up&deal=3")
    board.choose("Watch it play")
    expect(board.dialog).to_contain_text("will not count in your statistics")
    board.click("Watch it play")
    expect(board.message).to_contain_text("Discard the")
    expect(board.element).to_have_attribute("data-moves", re.compile(r"\S+ \S+"))
    board.tap(board.pile("stock"))
    expect(board.message).to_contain_text("Stopped")
    expect(board.button("Stop watching")).to_be_hidden()
    board.click("New game")
    assert "loss" not in board.dialog.inner_text()
    board.click("New deal")
    board.expect_moves([])
    board.expect_stats(played=0)


def test_can_i_still_win_warns_answers_and_goes_back(visit):
    board = visit(f"?game=aces-up&deal={DEAL}")
    board.hurry(LOSS[:-1])
    board.choose("Can I still win?")
    expect(board.dialog).to_contain_text("at any hidden cards")
    board.click("Look and tell me")
    board.click("Go back to that position")
    assert len(board.moves) < len(LOSS) - 1
    board.choose("Can I still win?")
    expect(board.message).to_have_text("Yes, this game can still be won")


def test_a_long_search_shows_progress_and_the_board_stays_live(visit):
    # Its slices are held back, so that no machine is quick enough to finish first.
    board = visit("?game=canfield&deal=1")
    board.page.evaluate(
        """() => {
          const post = MessagePort.prototype.postMessage;
          MessagePort.prototype.postMessage = function (...data) {
            window.held ? (window.release = () => post.apply(this, data)) : post.apply(this, data);
          };
          window.held = true;
        }"""
    )
    board.choose("Can I still win?")
    board.click("Look and tell me")
    expect(board.find(".thinking").get_by_role("progressbar")).to_be_visible()
    board.find(".thinking").get_by_role("button", name="Cancel").click()
    board.choose("Can I still win?")
    board.click("Look and tell me")
    board.play("d")
    board.page.evaluate("() => { held = false; release(); }")
    expect(board.find(".thinking")).to_be_hidden()
    expect(board.message).to_be_empty()


def test_the_coach_speaks_up_and_review_teaches_answers_and_looks_back(visit):
    deal, line, worst = game_with_a_mistake()
    board = visit(f"?game=aces-up&deal={deal}")
    board.hurry(line[: worst.at - 1])
    board.choose("Settings")
    board.dialog.get_by_role("checkbox", name="Coach me").check()
    board.page.keyboard.press("Escape")
    expect(board.find("[data-text=chance]")).to_contain_text("%")
    board.hurry([line[worst.at - 1]])
    expect(board.message).to_contain_text("A mistake. Better to")
    board.hurry(line[worst.at :])

    board.click("Review")
    expect(board.element.get_by_role("heading", name="Accuracy")).to_be_visible()
    expect(board.element.get_by_role("img", name="Chance to win")).to_be_visible()
    board.click("Show me")
    board.expect_moves(line[: worst.at - 1])
    for mark in ("played", "better"):
        expect(board.find(f"[data-mark={mark}]")).to_be_visible()
    board.pause()
    board.click("Try it again")
    for move, answer in ((worst.played, "Not that one"), (worst.best, "Right!")):
        board.find(f"[data-card={CODES[move.card]}]").drag_to(board.pile(target_of(move)))
        expect(board.message).to_contain_text(answer)
    board.click("Back to the review")
    while not board.button("Done").is_visible():
        board.find("[data-command=turn-page]").press("Enter")
    expect(board.find(".aside")).to_contain_text("With every card known")
    board.click("Watch the best line")
    board.element.get_by_role("slider").press("End")
    board.assert_picture_is_position()
    board.click("Close the replay")
    board.click("Close the replay")
    board.expect_moves(line)
    board.expect_stats(played=1, won=0)


def test_an_easy_deal_is_an_ordinary_number_and_the_record_says_how_it_was_chosen(visit):
    board = visit()
    board.choose("Other deals")
    board.dialog.get_by_role("button", name="Easy deal").click()
    assert board.deal in listed_deals(RULE_SETS["aces-up"], "easy")
    deal = board.deal
    board.hurry(careless("aces-up", deal))
    board.choose("Statistics")
    expect(board.dialog).to_contain_text(f"Easy deal #{deal}")
