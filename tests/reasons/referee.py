"""Plays evidence out on the real cards, with nothing but the rules and its own counting."""

from itertools import pairwise

from game.cards import ACE, UNSEEN, rank, suit
from game.messages import card_name
from game.table import DRAW, unseen_cards, view_of

MOST_POSITIONS = 1200


def amount(rules, start, now, fact):
    """What a player would count on the table."""
    kind, card = fact

    def face_down(position):
        return sum(pile.count(UNSEEN) for pile in view_of(position).columns)

    def joins(position):
        piles = [*view_of(position).columns, *(pile[::-1] for pile in position.foundations)]
        pairs = [pair for pile in piles for pair in pairwise(pile) if UNSEEN not in pair]
        return sum(suit(a) == suit(b) and rank(a) == rank(b) + 1 for a, b in pairs)

    def copies_to_play(position):
        return (position.stock + position.waste).count(card)

    def is_free(position):
        """One of its copies that was covered lies where it was, with nothing on it."""
        return any(
            position.pile(name)[depth:] == (card,) and not rules.is_covered(position, name)
            for name, depth in start.slots_of(card)
            if name in rules.columns
            and (start.pile(name)[depth + 1 :] or rules.is_covered(start, name))
        )

    tops = [(name, start.pile(name)) for name in rules.columns if start.pile(name)[-1:] == (card,)]
    counts = {
        "win": lambda: rules.is_won(now),
        "score": lambda: rules.cards_left(start) - rules.cards_left(now),
        "turn_up": lambda: face_down(start) - face_down(now),
        "gap": lambda: sum(not pile for pile in now.columns),
        "cell": lambda: sum(not cell for cell in now.cells),
        "join": lambda: joins(now) - joins(start),
        "reserve": lambda: start.reserve[-1] == card and len(now.reserve) < len(start.reserve),
        "play": lambda: copies_to_play(now) < copies_to_play(start),
        "ace": lambda: rank(card) == ACE and any(pile[:1] == (card,) for pile in now.columns),
        "uncover": lambda: is_free(now),
        "host": lambda: any(card in now.pile(name) for name, _ in tops),
        "open": lambda: any(
            now.pile(name)[: len(pile)] != pile or now.pile(name) == pile for name, pile in tops
        ),
    }
    return int(counts[kind]())


def check(rules, position, move, other, reason):
    """Returns how the contrast was checked, so that a test can see that it was."""
    view = view_of(position)
    unseen = set(unseen_cards(view)) - set(view.cards())
    assert not [card for card in unseen if card_name(card) in reason.words]
    if other and rules.describe(view, other) != rules.describe(view, move):
        assert rules.describe(view, other, "to_do") in reason.words
    evidence = reason.comparison.evidence
    is_judgement = other is not None and (evidence is None or evidence.contrast == "none")
    assert ("a matter of judgement" in reason.words) == is_judgement
    if evidence is None:
        return "judgement"
    assert evidence.line[0] == move
    end, seen = position, view
    for each in evidence.line:
        assert each in rules.legal_moves(seen), "it needs no unseen card"
        end, seen = rules.apply(end, each), rules.apply(seen, each)
    if move == DRAW and rules.deals_on_columns:
        end = position  # The gaps that the cards are dealt into.
    # A card that turns up may add to what was promised.
    assert amount(rules, position, end, evidence.fact) >= evidence.amount > evidence.rival_amount
    if evidence.contrast in ("none", "not found"):
        return evidence.contrast
    # Only "not sure" leaves room for luck, so the rest must hold with the real cards.
    start = view if evidence.contrast == "not sure" else position
    most = evidence.amount - 1 if evidence.contrast == "slower" else evidence.rival_amount
    is_endless = evidence.contrast == "never" or evidence.is_before_deal
    moves = None if is_endless else len(evidence.line)
    for now in _following(rules, start, other, moves, deals=not evidence.is_before_deal):
        is_by_luck = len(evidence.line) == 1 and evidence.fact.kind in ("join", "score", "gap")
        seen_only = rules.apply(view, other) if is_by_luck else now
        assert amount(rules, start, seen_only, evidence.fact) <= most, (reason.words, now)
    return evidence.contrast


def _following(rules, start, first, moves, *, deals):
    level = [rules.apply(start, first)]
    met, length = set(level), 1
    while level:
        yield from level
        if length == moves or len(met) > MOST_POSITIONS:
            return
        further = {
            rules.apply(now, move)._replace(
                pass_number=1 + rules.passes_used(rules.apply(now, move))
            )
            for now in level
            for move in rules.legal_moves(now)
            if deals or move != DRAW
        }
        level, length = list(further - met), length + 1
        met |= further
