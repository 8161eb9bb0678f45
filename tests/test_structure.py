"""Checks on the shape of the code, which docs/architecture.md describes."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path
from typing import get_args

import grimp
import pytest

from game.records.settings import CHOICES
from game.records.statistics.results import Figures
from game.rules import RULE_SETS
from game.ui.input.commands import Command
from game.ui.review.replay import Replay
from game.ui.screen import screen_of
from tests.helpers import Device

ROOT = Path(__file__).parents[1]
MARKUP = "".join(
    path.read_text("utf-8")
    for path in (ROOT / "static").rglob("*.html")
    if "pages" not in path.relative_to(ROOT).parts
)
SCREEN = screen_of(Device().tab(), Figures())


def sources(*folders):
    return [path for folder in folders for path in sorted((ROOT / folder).rglob("*.py"))]


def nodes(path):
    return ast.walk(ast.parse(path.read_text("utf-8")))


def test_no_module_imports_itself_in_a_circle_even_for_types_or_inside_a_function():
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 100


@pytest.mark.parametrize(
    ("pattern", "known"),
    [
        ('data-text="(.*?)"', SCREEN.texts),
        ('data-when="(.*?)"', SCREEN.flags),
        ('data-dim="(.*?)"', SCREEN.flags),
        ('data-command="(.*?)"', get_args(Command)),
        ('data-command="open" value="(.*?)"', re.findall('<dialog class="(.*?)"', MARKUP)),
        ('data-pressed="(.*?)"', SCREEN.looks),
        ('data-command="deal-kind" value="(.*?)"', CHOICES["deals"]),
        ('<(?:select|input)[^>]* name="(.*?)"', CHOICES),
        ('<(?:option|input type="checkbox").*? value="([^{]*?)"', sum(CHOICES.values(), ())),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_python_knows_every_name_in_the_markup(pattern, known):
    named = set(re.findall(pattern, MARKUP))
    assert named
    assert named - set(known) == set()


def test_only_a_sessions_own_methods_write_its_fields():
    tab = Device().tab()
    fields = {*vars(tab.session), *vars(Replay.from_text(tab.session.rules, 3, "3D-x"))}
    written = [
        f"{path.name}:{node.lineno}"
        for path in sources("game/ui", "game/browser")
        for node in nodes(path)
        if isinstance(node, ast.Attribute)
        and not isinstance(node.ctx, ast.Load)
        and node.attr in fields
        and ast.unparse(node.value) != "self"
    ]
    assert written == []


def test_no_code_or_style_for_the_board_names_a_game():
    paths = [
        *sources("game/ui", "game/browser", "game/records"),
        *(ROOT / "static/js").rglob("*.js"),
        *(ROOT / "static/css").rglob("*.css"),
    ]
    naming = re.compile("|".join(f'"{game}"' for game in RULE_SETS))
    assert [path.name for path in paths if naming.search(path.read_text("utf-8"))] == []


def test_the_engine_is_imported_in_the_one_form_that_the_wheel_rewrites():
    lines = [line for path in sources("game") for line in path.read_text("utf-8").splitlines()]
    assert [line for line in lines if re.match(r" *(import game\b|from game )", line)] == []
