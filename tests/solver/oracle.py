"""Answers that owe nothing to the solver: verdict files, and search with no shortcuts."""

import random

from game.cards import ACE, DECK, card_of, rank, shuffled
from game.records.games.history import History
from tests.helpers import DATA, laid, played, random_positions, winning


def verdicts(name):
    rows = (DATA / "verdicts" / f"{name}.txt").read_text().splitlines()
    words = {"W": "winnable", "L": "unwinnable"}
    return {int(deal): words[letter] for deal, letter in map(str.split, rows)}


def left_after(rules, start, line):
    return History(rules, start, [line]).cards_left


def wins(rules, start, line):
    return History(rules, start, [line]).status == "won"


def pass_of(rules, position):
    """Where passes are unlimited, all after the first are alike."""
    is_limited = getattr(rules.spec, "passes", None)
    return position.pass_number if is_limited else min(position.pass_number, 2)


def exhaustive_fewest(rules, start, most_positions, lone_moves=True):
    """The fewest cards left over every legal line, or None if there are too many positions."""

    def identity(position):
        # Only Aces Up deals on to particular columns.
        columns = position.columns if rules.family == "aces-up" else frozenset(position.columns)
        sizes = tuple(map(len, (position.reserve, *position.foundations)))
        return columns, position.stock, position.waste, sizes, pass_of(rules, position)

    met, stack, fewest = {identity(start)}, [start], 52
    while stack and fewest:
        if len(met) > most_positions:
            return None
        position = stack.pop()
        fewest = min(fewest, rules.cards_left(position))
        for move in sorted(rules.legal_moves(position), key=lambda move: move.to in ("f", "x")):
            after = rules.apply(position, move)
            if (lone_moves or not rules.is_lone(position, move)) and identity(after) not in met:
                met.add(identity(after))
                stack.append(after)
    return fewest


def late_position(rules, seed, size):
    """A seeded position with about `size` cards in play."""
    chance = random.Random(seed)
    if rules.family == "acme":
        return _late_acme(rules, chance, size)
    cards = [card for card in shuffled(seed) if rank(card) != ACE]
    kept = cards[: size - 4] + [card for card in DECK if rank(card) == ACE]
    chance.shuffle(kept)
    stock = 4 * chance.randint(max(0, size // 4 - 2), size // 4)
    columns = [(), (), (), ()]
    for card in kept[stock:]:
        columns[chance.randrange(4)] += (card,)
    return laid(rules, columns, stock=kept[:stock], discard=cards[size - 4 :])


def _late_acme(rules, chance, size):
    base = ACE if rules.spec.aces_start else chance.randint(1, 13)
    homes = [[card_of(base + height, suit) for height in range(13)] for suit in range(4)]
    weights = [chance.random() + 0.2 for _ in homes]
    cards = []
    while len(cards) < size:
        (home,) = chance.choices(homes, weights)
        if len(home) > rules.spec.aces_start:
            cards.append(home.pop())
    # Low cards tend to lie deep, or nearly every such position could be won.
    cards.sort(key=lambda card: (rank(card) - base) % 13 + chance.uniform(0, 7))
    reserved = chance.choice([0, chance.randrange(size // 2)])
    reserve, cards = cards[:reserved], cards[reserved:]
    position = laid(rules, [], base=base)
    columns = [[cards.pop(chance.randrange(len(cards) // 2, len(cards)))] for _ in range(4)]
    for column in columns:
        for card in reversed(cards):
            if rules.builds(position, card, column[-1]) and chance.random() < 0.5:
                column.append(card)
                cards.remove(card)
    turned = chance.randint(0, len(cards))
    return laid(
        rules,
        columns,
        base=base,
        pass_number=chance.randint(1, rules.spec.passes or 2),
        reserve=reserve,
        waste=cards[:turned],
        stock=reversed(cards[turned:]),
        **dict(zip(rules.foundations, homes, strict=True)),
    )


def played_position(rules, seed):
    """A seeded position from the last third of a game played at random. Most are lost."""
    positions = list(random_positions(rules, seed))
    return random.Random(seed).choice(positions[2 * len(positions) // 3 :])


def lone_moves_in(rules, start, line):
    steps = zip(History(rules, start, [line]).positions, line, strict=False)
    return [move for position, move in steps if rules.is_lone(position, move)]


def spoiled(game):
    """A winnable deal that is played well at first, and then at random until it is lost."""
    deal, line = winning(game)
    chance = random.Random(deal)
    while True:
        history = played(game, deal, " ".join(line[:3]))
        while history.status == "playing" and history.move_count < 200:
            history.play([chance.choice(history.rules.legal_moves(history.position))])
        if history.status == "lost":
            return history
