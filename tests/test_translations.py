"""Each language has every message, with its values, its plurals and the forms that it asks for."""

import re
from collections import defaultdict
from datetime import date

import pytest

from game.messages import FORMATS, SENTENCES, speaking, worded
from game.publishing.languages import known_codes, language_of

PLURAL = re.compile("(.*?)(?:_(zero|one|two|few|many|other))?")
PLACEHOLDER = re.compile(r"{{(\w+)(?:, (\w+))?(?:, (\w+))?}}")
NOUNS = {"card": "card.", "rank": "rank.", "suit": "suit.", "words": "number."}


@pytest.fixture(params=known_codes()[1:])
def language(request):
    return language_of(request.param)


def by_message(sentences, plural_messages):
    """Each message's sentences, by plural. A message without plurals has one, under None."""
    found = defaultdict(dict)
    for name, sentence in sentences.items():
        message, plural = PLURAL.fullmatch(name).groups()
        message, plural = (message, plural) if message in plural_messages else (name, None)
        found[message][plural] = sentence
    return found


WITH_PLURALS = {name.removesuffix("_other") for name in SENTENCES if name.endswith("_other")}
WITH_PLURALS = {name for name in WITH_PLURALS if f"{name}_one" in SENTENCES}
ENGLISH = by_message(SENTENCES, WITH_PLURALS)


def values_in(*sentences):
    found = PLACEHOLDER.findall(" ".join(sentences))
    return {
        name if name == "count" else (name, kind.replace("words", "number"))
        for name, kind, _ in found
    }


def counts_by_plural(language):
    counts = defaultdict(list)
    for count in range(200):
        counts[language.formats.plural(count)].append(count)
    return counts


def test_no_message_is_missing_or_unused(language):
    own = by_message(language.sentences, WITH_PLURALS)
    assert sorted(ENGLISH.keys() - own.keys()) == [], "missing"
    assert sorted(own.keys() - ENGLISH.keys()) == [], "unused"
    needed = {*counts_by_plural(language), "other"}
    wrong = [
        message
        for message in WITH_PLURALS
        if own[message].keys() - {"many"}
        != (needed | ({"zero"} & ENGLISH[message].keys())) - {"many"}
        or not needed <= own[message].keys()
    ]
    assert sorted(wrong) == [], f"these need the plurals {sorted(needed)}"


def test_each_sentence_has_its_values_and_no_other(language):
    wrong, counts = [], counts_by_plural(language)
    for message, plurals in by_message(language.sentences, WITH_PLURALS).items():
        english = ENGLISH.get(message, {})
        allowed = values_in(*english.values()) | ({"count"} if message in WITH_PLURALS else set())
        for plural, sentence in plurals.items():
            is_like_english = plural in (None, "zero") or counts[plural] == [1]
            needed = values_in(english.get(plural if is_like_english else "other", ""))
            needed -= {"count"} if is_like_english else set()
            for form in sentence.split(" | "):
                if not needed <= values_in(form) <= allowed or "{{" in PLACEHOLDER.sub("", form):
                    wrong.append(f"{message} {plural or ''}: {form}")
    assert wrong == []


def test_every_form_that_is_asked_for_is_there(language):
    def forms_of(name):
        return {form.partition("=")[0] for form in language.sentences[name].split(" | ")[1:]}

    asked = set(PLACEHOLDER.findall(" ".join(language.sentences.values())))
    assert {kind for _, kind, _ in asked} <= {"", *FORMATS}
    for _, kind, form in asked:
        if form:
            having = [form in forms_of(n) for n in language.sentences if n.startswith(NOUNS[kind])]
            # Most numbers have one form for all.
            assert any(having) if kind == "words" else all(having), f"{kind}, {form}"
    for name, sentence in language.sentences.items():
        assert " | " not in sentence or name.startswith(tuple(NOUNS.values())), name


def test_a_missing_message_is_in_english_with_english_plurals():
    with speaking(language_of("ru")._replace(sentences={})):
        assert worded("figure.moves", count=21) == "21 moves"


def test_plurals_cases_numbers_and_dates_are_the_languages_own():
    with speaking(language_of("ru")):
        assert len({worded("figure.moves", count=count).split()[1] for count in (21, 22, 25)}) == 3
        assert worded("when.moves", gain="", count=21).endswith("21 хода")
        assert worded("why.turns", count=5).endswith("пять раз")
        assert "даму" in worded("do.discard", card=11)
    with speaking(language_of("de")):
        assert "den Kreuz-Buben" in worded("do.discard", card=10)
        assert worded("day.date", day=date(2026, 7, 26)) == "26. Juli 2026"
        assert "1.000" in worded("figure.moves", count=1000)
