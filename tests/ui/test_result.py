"""What is said when a game ends, and what is then worked out and kept."""

from functools import partial

import pytest

import upcard
from game.advice.autoplay import follow
from game.advice.coach import grade_game
from game.advice.hindsight import left_by_hint
from game.advice.hints import best_move
from game.cards import CODES, UNSEEN
from game.messages import card_name
from game.notation import format_moves
from game.rules import RULE_SETS
from game.rules.dead_ends import why_dead_end
from game.table import view_of
from game.ui.progress.chart import accuracy_chart, cards_left_chart
from game.work import completed
from tests.helpers import (
    Device,
    careless,
    give_up,
    losing,
    make,
    played,
    position,
    texts,
    think,
    watch_one_move,
    watch_to_the_end,
    winning,
)

DEAL = 26
LINE = careless("aces-up", DEAL)


def report_on(line, deal=DEAL):
    history = played("aces-up", deal, " ".join(line))
    return completed(grade_game(history.rules, history.positions[0], history.moves))


def kept(device):
    record = device.record()
    return record.accuracies["aces-up"].of(record.ledgers["aces-up"].results())


def score(tab):
    return texts(tab)["result-title"], texts(tab)["result-score"]


def test_the_result_shows_at_once_and_par_and_the_accuracy_follow_and_are_kept():
    device = Device()
    tab, report = device.finish("aces-up", DEAL, LINE), report_on(LINE)
    history = tab.session.history
    assert score(tab) == (f"{history.cards_left} cards left", "Grading…")
    think(tab.session)
    par = completed(left_by_hint(history.rules, history.positions[0]))
    assert 0 < par < history.cards_left
    said = f"{history.cards_left} cards left", f"Par: {par} left · Accuracy {report.accuracy}"
    reloaded = device.tab()
    assert (score(tab), score(reloaded), reloaded.session.work) == (said, said, None)
    assert kept(device) == [report.accuracy]
    mistakes = {f"{m.before} {m.played}" for m in device.record().mistakes["aces-up"].due()}
    lessons = [lesson for lesson in report.lessons if lesson.grade == "mistake"]
    assert mistakes == {format_moves(history.moves[: lesson.at]) for lesson in lessons} != set()


def deal_again(device, tab):
    tab.new_game()
    return tab


def deal_again_and_reload(device, tab):
    tab.new_game()
    return device.tab()


def undo(device, tab):
    tab.session.undo()
    return tab


@pytest.mark.parametrize("interrupt", [deal_again, deal_again_and_reload, undo])
def test_the_accuracy_arrives_though_the_player_does_not_wait_for_it(interrupt):
    device = Device()
    tab = device.finish("aces-up", DEAL, LINE)
    tab.session.work.advance()
    tab = interrupt(device, tab)
    assert (kept(device), tab.session.work.label) == ([None], "")
    think(tab.session)
    assert kept(device) == [report_on(LINE).accuracy]
    assert device.record().accuracies["aces-up"].ungraded() == []


def test_a_game_that_is_given_up_is_graded_as_far_as_it_went():
    device = Device()
    deal, line = winning("aces-up")
    tab = device.tab("aces-up", deal)
    make(tab, line[:-5])
    give_up(tab)
    think(tab.session)
    assert kept(device) == [report_on(line[:-5], deal).accuracy] != [None]


def test_after_going_back_the_accuracy_that_is_kept_is_that_of_the_ending_that_counts():
    deal, win = winning("aces-up")
    loss, device = careless("aces-up", deal), Device()
    tab = device.finish("aces-up", deal, loss)
    for line, counted in ((loss, loss), (win, win), (loss, win)):
        tab.session.go_to(0)
        make(tab, line)
        think(tab.session)
        assert tab.play.ending.grading.accuracy == report_on(line, deal).accuracy
        assert kept(device) == [report_on(counted, deal).accuracy]


@pytest.mark.parametrize("own_moves", [0, 3])
def test_hints_moves_give_the_player_no_accuracy_and_no_mistakes(own_moves):
    device = Device()
    tab = device.tab("aces-up", DEAL)
    make(tab, LINE[:own_moves])
    watch_one_move(tab.session)
    watch_to_the_end(tab.session)
    think(tab.session)
    assert "Accuracy" not in texts(tab)["result-score"]
    assert not [key for key in device.store if "accuracies" in key or "mistakes" in key]


def test_a_reset_while_a_game_is_being_graded_is_not_undone_by_it():
    device = Device()
    tab = device.finish("aces-up", DEAL, LINE)
    device.record().reset()
    think(tab.session)
    assert not any(journal.rows() for journal in device.record().progress("aces-up").values())


def test_a_personal_best_is_marked_and_an_easy_deal_is_offered_at_every_third_loss():
    device, fewest, marks = Device(), None, []
    for count, deal in enumerate(range(1, 10), 1):
        tab = device.finish("aces-up", deal, careless("aces-up", deal))
        left = tab.session.history.cards_left
        marks.append(texts(tab)["result-title"])
        is_best = fewest and left < fewest
        assert marks[-1] == ("A personal best" if is_best else f"{left} cards left")
        assert ("so few cards at Aces Up without help" in texts(tab)["result-meaning"]) == bool(
            is_best
        )
        assert texts(tab)["result-offer"] == ("" if count % 3 or is_best else "Try an easy deal")
        fewest = min(left, fewest or left)
    assert "A personal best" in marks
    tab.new_game(tab.play.ending.easier_kind)
    assert (tab.play.attempt.kind, tab.record.settings["deals"]) == ("easy", "any")
    won = texts(device.finish("aces-up", *winning("aces-up")))
    assert (won["result-meaning"], won["result-offer"]) == ("Your first win at Aces Up.", "")


def as_hint_plays(deal):
    rules = RULE_SETS["aces-up"]
    return format_moves(completed(follow(best_move, rules, rules.start(deal)))[0]).split()


@pytest.mark.parametrize(
    ("deal", "plays", "title", "meaning"),
    [
        (7, partial(careless, "aces-up"), "You beat par", "Par is what Hint scores"),
        (losing("aces-up")[0], as_hint_plays, "Flawless, on a hopeless deal", "Nobody could"),
        (winning("aces-up")[0], as_hint_plays, "You matched par", "Accuracy rates your choices"),
        (DEAL, partial(careless, "aces-up"), "cards left", "Costliest habit: Digging"),
    ],
)
def test_the_headline_is_the_best_true_thing_and_is_explained(deal, plays, title, meaning):
    device = Device()
    tab = device.finish("aces-up", deal, plays(deal))
    think(tab.session)
    for shown in (texts(tab), texts(device.tab())):
        assert shown["result-title"].endswith(title)
        assert meaning in shown["result-meaning"]
    if "hopeless" in title:
        assert upcard.Game("aces-up", deal).solve().verdict == "unwinnable"


@pytest.mark.parametrize(
    ("game", "text", "why"),
    [
        ("aces-up", "AC / AD / 2C AH / AS", "no two top cards share a suit, and no gap is left."),
        ("aces-up-aces-only", "AC / AD AS 2H / AH 3S / -", "no Ace is free to lift to the gap."),
        (
            "acme",
            "KC / KD / KH / KS; reserve 4C 9H; waste 7D; stock 5S 6S; pass 2",
            "You have seen the stock’s 2 cards, and none can be played. "
            "There is no place for the Nine of Hearts or the Seven of Diamonds.",
        ),
        ("acme", "KC / KD / KH / KS; waste 7D; pass 2", "Both passes are used up. There is no"),
        ("canfield", "KC / KD / KH / KS; stock 5S QD 6S 7S; pass 2", "can still turn up can"),
    ],
)
def test_a_dead_end_says_why_it_is_one(game, text, why):
    rules, end = RULE_SETS[game], position(game, text)
    assert rules.status(end) == "lost"
    assert why in why_dead_end(rules, end)


@pytest.mark.parametrize("game", RULE_SETS)
def test_the_reason_is_shown_and_names_no_unseen_card(game):
    tab = Device().finish(game, *losing(game))
    end, why = tab.session.history.position, texts(tab)["result-detail"]
    assert why == why_dead_end(tab.session.rules, view_of(end))
    unseen = set(range(len(CODES))) - set(view_of(end).cards()) - {UNSEEN}
    assert not [card for card in unseen if card_name(card) in why]


def test_the_charts_have_a_scale_and_line_up():
    cards_left, accuracies = [22, 0, 11], [None, 100, 50]
    left, accuracy = cards_left_chart(cards_left), accuracy_chart(accuracies, cards_left)
    assert (left.scale, left.summary) == ((30, 15, 0), "Last 3: average 11.0")
    assert (accuracy.scale, accuracy.summary) == ((100, 50, 0), "Last 2: average 75.0")
    assert left.bars.endswith("M100.0 120v-44.0h40.0v44.0z")
    assert left.wins == "M50.0 120v9.0h40.0v-9.0z"  # Below the line, so lower than any loss.
    assert accuracy.bars == "M100.0 120v-60.0h40.0v60.0z"
    assert cards_left_chart([40] * 5 + [0] + [10] * 9).summary == "Last 10: average 9.0"
    assert accuracy_chart([None], [5]) is cards_left_chart([]) is None
