"""The catalogue has every message that the code names, with its values, and no other."""

import ast
import re
from datetime import date
from pathlib import Path

from game.messages import FORMATS, SENTENCES, worded

ROOT = Path(__file__).parents[1]
PYTHON = {path: ast.parse(path.read_text("utf-8")) for path in (ROOT / "game").rglob("*.py")}
SCRIPTS = "".join(path.read_text("utf-8") for path in (ROOT / "static/js").rglob("*.js"))
MARKUP = [ROOT / "index.html", *(ROOT / "static").rglob("*.html")]
SCRIPTS += "".join(path.read_text("utf-8").replace("'", '"') for path in MARKUP)
WORDING = ("worded", "_in_form", "translated", "translated_name")
FORMS = re.compile("_(zero|one|other)$")
SECTIONS = "|".join({name.partition(".")[0] for name in SENTENCES})


def pattern_of(node):
    """What a string, or an f-string, could come to."""
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return "".join(re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in parts)


def calls():
    """Each name that `worded` is given, as a pattern, with the call."""
    for tree in PYTHON.values():
        for call in ast.walk(tree):
            if isinstance(call, ast.Call) and ast.unparse(call.func) in WORDING:
                first = call.args[0]
                for name in [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]:
                    if isinstance(name, ast.Constant | ast.JoinedStr):
                        yield pattern_of(name), call


def matching(pattern):
    return [
        name
        for name in SENTENCES
        if re.fullmatch(pattern, name) or re.fullmatch(pattern, FORMS.sub("", name))
    ]


def test_every_message_that_is_named_is_there_and_gets_its_values():
    for pattern, call in calls():
        assert matching(pattern), ast.unparse(call)
        given = {"site", *(keyword.arg for keyword in call.keywords)}
        is_plain = None not in given and ".+" not in pattern and len(call.args) == 1
        for name in matching(pattern) if is_plain else ():
            assert set(re.findall(r"{{(\w+)", SENTENCES[name])) <= given, ast.unparse(call)
    named = re.findall(rf'(?:worded|mistake|said|named)\(\s*"((?:{SECTIONS})\.\w+)"', SCRIPTS)
    assert [name for name in named if not matching(re.escape(name))] == []


def test_no_message_is_unused():
    written = "".join(map(ast.unparse, PYTHON.values())) + SCRIPTS
    patterns = [pattern for pattern, _ in calls() if ".+" in pattern]
    patterns += [f"{section}\\..+" for section in re.findall(rf"[`']({SECTIONS})\.\$?{{", written)]
    built = {name for pattern in patterns for name in matching(pattern)}
    unused = [name for name in SENTENCES.keys() - built if FORMS.sub("", name) not in written]
    assert unused == []


def test_every_format_is_known():
    assert set(re.findall(r"{{\w+, (\w+)}}", "".join(SENTENCES.values()))) <= set(FORMATS)


def test_a_count_chooses_the_form_and_values_stay_text():
    said = [worded("figure.outcome", count=count) for count in (0, 1, 1000)]
    assert said == ["Won", "1 card left", "1,000 cards left"]
    assert worded("day.date", day=date(2026, 7, 26)) == "26 July 2026"
    assert worded("position.not_a_card", word="{{word}}").startswith("“{{word}}” is not a card")
