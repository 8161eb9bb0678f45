"""No words for a player are written anywhere but in the catalogue."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SENTENCE = re.compile(r"^\W*[A-Z][a-z’']+,?( [\w’'{}]+)+|[a-z]{2,} [a-z]{2,}[.!?…]$")

# These speak to a programmer, or to the writer of a page.
FOR_WRITERS = (
    *("game/cli/", "game/library/", "game/publishing/", "game/games/", "game/errors.py"),
    *("game/rules/checking.py", "static/js/maker/", "static/js/pages/snippet.js"),
    *("static/js/element/attributes.js", "static/js/glue/"),
)
ALLOWED = {
    "game/rules/__init__.py": ("It names no game", "The id {} is", "game/games/{}.py"),
    "game/rules/house.py": ("The house rule {} needs",),
    "game/rules/rule_set.py": ("A Family needs", "An id is"),
    "static/js/offline/offline.js": ("Which release",),
    "static/js/offline/unpack.js": ("The end of the file",),
}


def files(*patterns):
    paths = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    named = {path.relative_to(ROOT).as_posix(): path for path in paths}
    return {
        name: path.read_text("utf-8")
        for name, path in named.items()
        if not name.startswith(FOR_WRITERS)
    }


def texts_in_python(source):
    """All but docstrings, and the words of errors that only a fault in the program can raise."""
    tree = ast.parse(source)
    skipped = set()
    for node in ast.walk(tree):
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_fault = isinstance(node, ast.Raise | ast.Assert) and "InputError" not in ast.unparse(
            node
        )
        if is_docstring or is_fault:
            skipped.update(ast.walk(node))
        elif isinstance(node, ast.JoinedStr):
            skipped.update(node.values)
    for node in set(ast.walk(tree)) - skipped:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, ast.JoinedStr):
            yield "".join(it.value if isinstance(it, ast.Constant) else "{}" for it in node.values)


def texts_in_script(source):
    code = re.sub(r"/\*.*?\*/|(?<!:)//[^\n]*", "", source, flags=re.S)
    return [text[1:-1] for text in re.findall(r'"[^"\n]*"|`[^`]*`', code)]


def texts_in_markup(source):
    html = re.sub(
        r"{% macro .*?endmacro -?%}|{{.*?}}|{%.*?%}|{#.*?#}|<(script|style)\b.*?</\1>",
        "",
        source,
        flags=re.S,
    )
    html = re.sub(r'<(\w+) [^>]*lang="en".*?</\1>', "", html, flags=re.S)
    labels = re.findall(r'\b(?:aria-label|title|placeholder|alt)="([^"]*)"', html)
    return [text for text in [*re.split("<[^>]*>", html), *labels] if re.search("[a-z]{2}", text)]


@pytest.mark.parametrize(
    ("pattern", "texts_in"),
    [("game/**/*.py", texts_in_python), ("static/js/**/*.js", texts_in_script)],
    ids=["Python", "JavaScript"],
)
def test_code_has_no_sentence_of_its_own(pattern, texts_in):
    loose = [
        (name, text)
        for name, source in files(pattern).items()
        for text in texts_in(source)
        if SENTENCE.search(text) and not text.startswith(ALLOWED.get(name, ()))
    ]
    assert loose == []


def test_markup_has_no_words_of_its_own():
    pages = ["daily.html", "embed.html", "puzzles.html", "parts/*.html"]
    markup = files(
        "index.html", "static/*.html", "static/board/*", *(f"static/pages/{it}" for it in pages)
    )
    assert [(name, text) for name in markup for text in texts_in_markup(markup[name])] == []


def test_the_search_finds_a_loose_sentence():
    assert any(map(SENTENCE.search, texts_in_python('say(f"You have {n} left")')))
    assert any(map(SENTENCE.search, texts_in_script("say(`Try again`); // Not this one.")))
    assert texts_in_markup('<b title="Close">{{ worded("a.b") }}</b>') == ["Close"]
