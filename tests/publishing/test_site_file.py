"""An owner's site.toml and articles, as people write them, and what the engine then offers."""

import json
import re

import pytest

from game.errors import InputError
from game.publishing.colours import HEADER, contrast, recoloured, shade
from game.publishing.dead_links import without_dead_links
from game.publishing.publish import as_on
from game.publishing.site import Site
from game.publishing.site_file import read_site
from game.rules import RULE_SETS, find_rules
from game.ui.links import share_text
from tests.helpers import Device, careless, exported, import_into, texts
from tools.site.bundler import ROOT

PUB = '[rule_sets.pub-acme]\nname = "Pub Acme"\ngame = "acme"\npasses = 3\n'


@pytest.fixture
def read(tmp_path):
    def written(text, encoding="utf-8"):
        (tmp_path / "site.toml").write_bytes(text.encode(encoding))
        return read_site(tmp_path / "site.toml")

    return written


def test_the_checkouts_own_file_can_be_read():
    assert read_site(ROOT / "site.toml").name


def test_the_example_in_the_manual_works(read, tmp_path):
    manual = (ROOT / "docs/hosting.md").read_text("utf-8")
    (tmp_path / "my-icon.png").write_bytes(b"\x89PNG")
    site = read(re.search(r"```toml\n(.*?)```", manual, re.S)[1])
    assert (site.name, site.games[0], site.icon.ending) == ("Patience Corner", "golf", "png")


def test_a_file_as_people_save_and_type_it_is_the_clean_one(read):
    clean = read('felt = "#5a1020"\ngames = ["aces-up", "golf"]\nlanguages = ["de"]\n')
    typed = 'felt = " 5A1020"\r\ngames = ["Aces Up", "golf ", "GOLF"]\r\nlanguages = ["DE"]'
    assert read(typed, "utf-8-sig") == clean
    assert read("") == Site()


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('colour = "red"', "no key “colour”, only: name, felt"),
        ("name = 5", "name: It must be some text"),
        ("name = “Mine”", "not TOML, at or after “name = “Mine””"),
        (f'name = "{"x" * 81}"', "name: It has more than 80"),
        ("felt = #5a1020", "at or after “felt = #5a1020”"),
        ('felt = "red; } body { display: none"', "felt: It must be a colour"),
        ('felt = "#eee"', "felt: The white words"),
        ('accent = "#000"', "accent: #000 would be hard to see"),
        ('icon = "missing.png"', "icon: .*missing.png cannot be read"),
        ('icon = "site.toml"', "icon: .* neither an SVG nor a PNG"),
        ('home = "javascript:alert(1)"', "home: It must be an address"),
        ('games = "golf"', "games: It must be a list"),
        ("games = []", "games: It must be a list of one or more"),
        ('games = ["bridge"]', "games: There is no game “bridge”, only: aces-up"),
        ('languages = ["tlh"]', "languages: There is no language “tlh”, only: en, de"),
        (PUB.replace("passes", "pases"), "rule_sets: pub-acme: .*“pases”. Acme has: .*passes"),
        (PUB.replace("3", "0"), "pub-acme: The house rule passes must be"),
        (PUB.replace('game = "acme"\n', ""), "pub-acme: game: "),
        (PUB.replace("pub-acme", "golf"), "rule_sets: golf: An id"),
        (PUB + PUB.replace("pub-", "inn-"), "inn-acme: It has the same rules as pub-acme"),
        (PUB + 'games = ["acme"]', "games must stand above"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_told_with_its_key(read, text, told):
    with pytest.raises(InputError, match=f"site.toml: .*{told}"):
        read(text)


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("a.html", b"<p>No heading", "needs a heading"),
        ("a.html", "<h1>Caf\xe9</h1>".encode("cp1252"), "not saved as UTF-8"),
        ("index.html", b"<h1>Mine</h1>", "one of the site's own pages"),
        ("a b.html", b"<h1>Mine</h1>", "needs a name of only"),
        ("a.md", b"# Mine", "is not HTML"),
        ("big.png", bytes(5_000_001), "over 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_in_an_article_names_its_file(read, tmp_path, name, content, told):
    (tmp_path / "articles").mkdir()
    (tmp_path / "articles" / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name} .*{told}"):
        read("")


def test_an_article_may_be_a_whole_document(read, tmp_path):
    (tmp_path / "articles").mkdir()
    (tmp_path / "articles/.DS_Store").write_bytes(b"\0")
    whole = '<HTML lang="fr"><head><title>X</title></head><BODY class="a"><h1>A &amp; <i>B</i></h1>'
    (tmp_path / "articles/ours.HTM").write_text(f"{whole}</BODY></HTML>")
    site = read("")
    assert site.article_files == ()
    assert site.articles == (("rules/ours.html", "fr", "A & B", "", "<h1>A &amp; <i>B</i></h1>"),)


def test_the_first_game_is_a_newcomers_and_shared_text_has_the_sites_name(read):
    with as_on(read('name = "{{deal}} | <b>"\ngames = ["golf"]')):
        tab = Device().tab("golf")
        assert (list(RULE_SETS), texts(tab)["second-game"]) == (["golf"], "Golf")
        assert share_text(tab.play, tab.record.system.today(), "").startswith(
            "{{deal}} | <b>: Golf"
        )
        assert Device().tab("golf", puzzle="today").session.message == "This site has no puzzles."
    assert len(RULE_SETS) == 18


def test_a_game_that_is_left_out_is_refused_but_its_record_is_kept_and_exported(read):
    device = Device()
    device.finish("coyote", 3, careless("coyote", 3))
    device.finish("aces-up", 3, careless("aces-up", 3))
    before = json.loads(exported(device))["games"]
    with as_on(read('games = ["golf", "acme"]')):
        for left_out in ("aces-up", "coyote", "acme,refills=true,runs_move=true"):
            with pytest.raises(InputError, match=r"The games are golf, acme|not offered here"):
                find_rules(left_out)
        file, other = exported(device), Device(seed=1)
        import_into(other.tab("golf"), file)
    for game in ("aces-up", "coyote"):
        assert json.loads(file)["games"][game] == before[game]
        assert other.figures(game).played == 1


def test_an_owners_rule_set_is_its_house_rules_by_another_name(read):
    device = Device()
    device.finish("acme,passes=3", 3, careless("acme,passes=3", 3))
    with as_on(read(PUB)):
        tab = device.tab("Pub Acme")
        assert tab.session.rules is find_rules("acme,passes=3")
        assert (texts(tab)["game"], texts(tab)["played"]) == ("Pub Acme", "1")
    assert find_rules("acme,passes=3").title == "Acme (Passes: 3)"


@pytest.mark.parametrize("felt", ["#5a1020", "#000", "#345", "#7a5c00"])
def test_colours_follow_the_felt_and_words_stay_readable(felt):
    link = recoloured("var(--site-tint, #12633e)", felt, None)
    assert contrast(link, "#fffdf7") == pytest.approx(contrast("#12633e", "#fffdf7"), abs=0.15)
    assert contrast(shade(HEADER, felt), "#fff") >= contrast(felt, "#fff")
    assert recoloured("var(--site-shade,#17754a)", felt, None) == felt


def test_a_link_to_what_was_left_out_goes(read):
    html = (
        '<li><a href="yukon.html">Yukon</a> is fun.</li><li><a href="golf.html#a">Golf</a>.</li>'
        '<p>Try <a href="../index.html?game=acme&amp;deal=1">Acme</a>.</p>'
    )
    with as_on(read('games = ["golf"]')):
        kept = without_dead_links(html, "rules/golf.html", ["rules/golf.html"])
    assert kept == '<li><a href="golf.html#a">Golf</a>.</li><p>Try Acme.</p>'
