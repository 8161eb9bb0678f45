import pytest

from game.advice.deal_lists import listed_deals
from game.advice.search import completed
from game.advice.solver import judge
from game.rules import RULE_SETS
from game.ui import counsel
from game.ui.screen import screen_of
from tests.helpers import Device, careless, losing, make, think, winning

DEAL, WIN = winning("aces-up")
ACES_UP = RULE_SETS["aces-up"]


def watch_to_the_end(session):
    counsel.autoplay(session)
    while session.autoplaying:
        think(session)
        counsel.play_hinted(session)


def verdict(session):
    return completed(judge(session.rules, session.history.position))


def test_hint_again_shows_the_next_best_and_comes_round():
    desk = Device().tab("aces-up", DEAL)
    session = desk.session
    for text in WIN:
        counsel.hint(session)
        think(session)
        if len(session.hints) > 1:
            break
        make(desk, [text])
    shown = []
    for _ in range(len(session.hints)):
        counsel.hint(session)
        shown.append((session.hinted, session.message))
    best, *others = session.hints
    assert shown == [*((move, f"Next best: {why}") for move, why in others), best]


def test_an_answer_for_a_position_that_was_left_is_dropped():
    desk = Device().tab("aces-up", DEAL)
    for ask, text in zip((counsel.hint, counsel.can_i_win), WIN, strict=False):
        ask(desk.session)
        desk.session.work.advance()
        make(desk, [text])
        assert (desk.session.work, desk.session.hinted, desk.session.message) == (None, None, "")


@pytest.mark.parametrize("own_moves", [0, 1])
def test_a_game_that_hint_won_is_not_the_players_win(own_moves):
    device = Device()
    desk = device.tab("aces-up", listed_deals(ACES_UP, "easy")[0])
    for _ in range(own_moves):
        counsel.hint(desk.session)
        think(desk.session)
        desk.session.play([desk.session.hinted])
    watch_to_the_end(desk.session)
    assert desk.session.status == "won"
    assert "Not counted" in screen_of(desk, device.figures()).texts["result-detail"]
    assert device.figures().played == 0


@pytest.mark.parametrize("own_moves", [0, 1])
def test_handing_over_a_begun_game_does_not_escape_its_loss(own_moves):
    device, (deal, line) = Device(), losing("aces-up")
    desk = device.tab("aces-up", deal)
    make(desk, line[:own_moves])
    watch_to_the_end(desk.session)
    assert device.figures()[:2] == (own_moves, 0)


def test_can_i_still_win_leads_back_to_the_last_winnable_position_and_marks_the_game():
    device = Device()
    desk = device.tab("aces-up", DEAL)
    session = desk.session
    make(desk, careless("aces-up", DEAL)[:-1])
    counsel.can_i_win(session)
    think(session)
    assert session.message.startswith("No, but it could be won")
    counsel.go_back(session)
    assert verdict(session) == "winnable"
    session.redo()
    assert verdict(session) == "unwinnable"
    assert device.tab("aces-up").play.attempt.peeks == 1


def test_can_i_still_win_says_when_a_deal_never_could_be():
    session = Device().tab("aces-up", losing("aces-up")[0]).session
    counsel.can_i_win(session)
    think(session)
    assert ("could never be won" in session.message, session.way_back) == (True, None)


@pytest.mark.parametrize("kind", ["winnable", "easy"])
def test_a_picked_deal_is_recorded_as_such_even_after_a_reload(kind):
    device = Device()
    desk = device.tab("aces-up")
    desk.record.settings.choose("deals", kind)
    desk.new_game()
    deal = desk.session.deal
    assert deal in listed_deals(ACES_UP, kind)
    device.finish("aces-up", deal, careless("aces-up", deal))
    assert device.record().ledgers["aces-up"].results()[0].kind == kind
    assert (device.figures().played, device.figures().played_any) == (1, 0)


def test_review_shows_the_losing_move_and_trying_again_changes_nothing():
    device = Device()
    desk = device.finish("aces-up", DEAL, careless("aces-up", DEAL))
    figures = device.figures()
    desk.open_review()
    review = desk.review
    think(review)
    headline, detail = review.verdict
    assert headline == f"The win slipped away at move {review.last_chance + 1}"
    assert "Hint, which never peeks" in detail
    desk.show_last_chance()
    assert review.hinted == review.findings.better
    assert "To keep the win" in review.message
    desk.watch_win()
    while desk.session.running:
        desk.session.advance()
    assert desk.session.status == "won"
    desk.go_back()
    desk.try_again()
    desk.session.play(review.findings.line)
    assert desk.session.history.status == "won"
    desk.go_back()
    desk.go_back()
    assert (desk.play.status, device.figures()) == ("lost", figures)


@pytest.mark.parametrize(
    ("game", "headline"),
    [
        (losing("aces-up"), "This deal could not be won"),
        ((DEAL, WIN), "Well played"),
        ((DEAL, WIN[:9]), "It could still be won"),
    ],
)
def test_review_headlines(game, headline):
    desk = Device().finish("aces-up", *game)
    desk.open_review()
    think(desk.review)
    assert desk.review.verdict[0] == headline


@pytest.mark.parametrize(
    ("game", "position"),
    [
        ("aces-up", "7H / KH / 2C / 9S"),
        ("aces-up", "3H 4H / 5C / - / JS; stock 9H 2C KD 4S"),
        ("aces-up-aces-only", "3H AH / - / - / -"),
        ("acme", "9S / 8S / - / KD; stock 5D 2H; reserve 4C 7C"),
        ("acme-classic", "9S / 8S / 3D / KD; stock 5D 2H; pass 2"),
        ("coyote", "9S 8S / TS / - / -; waste 3C"),
        ("canfield", "9S / 8H / 2C / KD; stock 5D 2H 7S 7H; reserve 4C 7C; base 7"),
    ],
)
def test_a_practice_board_with_part_of_a_pack_gives_hints_and_stays_a_practice(game, position):
    device = Device()
    desk = device.tab(game, position=position, from_link=False)
    watch_to_the_end(desk.session)
    assert desk.session.message == "Nothing more can be done"
    desk.new_game()
    assert (desk.session.mode, desk.session.history.cursor, device.store) == ("practice", 0, {})
