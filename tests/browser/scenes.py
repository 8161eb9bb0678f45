"""Everything that a board can show. Each tour yields the name of what is then on the board."""

import re
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.bad_hosts import hold
from tests.coach.games import game_with_a_mistake
from tests.helpers import careless, winning

TABLE = "position=6S / JD 9C / TC 9D / -"
COMMENT = "{Use the gap for the Nine of Clubs, since that uncovers the Jack of Diamonds.}"
# Every article comes from one template, so a few stand for all.
PAGES = [
    *("daily.html", "embed.html", "embedding.html", "puzzles.html"),
    *("rules/index.html", "rules/habits.html", "rules/aces-up.html", "rules/de/acme.html"),
]
LEFT_HANDED = '{"v":1,"hand":"left"}'


def press(board, name):
    """By key, so that it works wherever the last look has left the button."""
    board.button(name).last.press("Enter")


def games(visit, board):
    for game in ("aces-up-aces-only", "acme", "canfield"):
        visit(f"?game={game}&deal=4294967295", page=board.page)
        board.hurry(careless(game, 4294967295, most=12))
        yield game
    board.page.evaluate("settings => localStorage['upcard:settings'] = settings", LEFT_HANDED)
    board.reload()
    yield "left-handed"
    press(board, "Hint")
    expect(board.find("[data-hint=from]")).to_be_visible()
    yield "hint"


def endings(visit, board):
    deal, line = winning("acme")
    visit(f"?game=acme&deal={deal}", page=board.page).hurry(line[:-1])
    expect(board.button("Finish the game")).to_be_visible()
    yield "offer"
    board.hurry(line[-1:])
    yield "won"
    deal, line, _ = game_with_a_mistake()
    visit(f"?game=aces-up&deal={deal}", page=board.page).hurry(line)
    expect(board.find(".result")).to_contain_text(re.compile("Accuracy|Genauigkeit|正確度"))
    yield "lost"
    press(board, "Today")
    yield "today"
    board.page.keyboard.press("Escape")
    press(board, "Review")
    expect(board.find(".chance-chart")).to_be_visible()
    yield "review"
    press(board, "Show me")
    yield "mistake"
    press(board, "Show me why")
    press(board, "Pause")
    yield "why"
    press(board, "Back")
    press(board, "Try it again")
    yield "second try"
    visit("?game=acme&deal=1&moves=d.d", page=board.page)
    yield "replay"


def studies(visit, board):
    example = f"{TABLE}&moves={quote(COMMENT)} 9C-4 9D-x 9C-x"
    for name, address in {
        "example": f"embed.html?{example}",
        "own example": f"?{example}",
        "exercise": f"?{TABLE}&goal=left 4&prompt=Leave only four cards besides the Aces.",
        "puzzle": "puzzles.html?game=acme&puzzle=600",
    }.items():
        visit(address, page=board.page)
        yield name
    press(board, "Acme")
    yield "choice of puzzles"
    board.page.keyboard.press("Escape")
    press(board, "Solution")
    expect(board.button("Step forward")).to_be_visible()
    yield "solution"
    visit(page=board.page)
    yield "newcomer"
    press(board, "Guided game")
    yield "guided game"


def dialogs(visit, board):
    visit("?game=aces-up&deal=3", page=board.page).hurry("3D-x")
    visit("?game=acme&deal=10", page=board.page).hurry(careless("acme", 10))
    press(board, "New deal")
    board.hurry("d d")
    ways = [
        ["New game"],
        ["How to play"],
        ["How to play", "Watch it play"],
        ["How to play", "Can I still win?"],
        ["Seen cards"],
        ["More"],
        *(["More", entry] for entry in ("Other deals", "Rule set", "Statistics", "Share")),
        ["More", "Settings"],
        ["More", "Rule set", "House rules"],
        ["More", "Keyboard shortcuts"],
        ["More", "Other deals", "Play a deal by number"],
        ["More", "Other deals", "Games in progress"],
        ["More", "Statistics", "Reset"],
    ]
    for way in ways:
        for name in way:
            press(board, name)
        expect(board.dialog).to_be_visible()
        yield way[-1]
        while board.dialog.count():
            board.page.keyboard.press("Escape")


def welcome(visit, board):
    python_arrives = hold(visit.site, "/stdlib-")
    visit(page=board.page, state=None, wait_until="commit")
    expect(board.find(".step-text")).to_be_visible()
    yield "welcome"
    press(board, "Next")
    yield "second step"
    press(board, "Next")
    python_arrives.set()
    expect(board.ready().button("Play")).to_be_visible()
    yield "dealt"


TOURS = [games, endings, studies, dialogs, welcome]
