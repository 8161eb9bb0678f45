import json
import re
import subprocess
import tomllib

import pytest

from tools.dev import ROOT, find
from tools.site.licences import licence_ids, licences

LOCKED = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
PYODIDE = LOCKED["node_modules/pyodide"]["version"]
PYSCRIPT = LOCKED["node_modules/@pyscript/core"]["version"]


@pytest.fixture(scope="module")
def sections():
    return licences(ROOT).split("=" * 72)


@pytest.fixture(scope="module")
def wasm():
    return (ROOT / "node_modules/pyodide/pyodide.asm.wasm").read_bytes()


@pytest.mark.parametrize(
    ("symbol", "holder", "terms"),
    [
        (b"mpd_", "Stefan Krah", "Redistributions in binary form"),
        (b"ZSTD_", "Meta Platforms", "Neither the name"),
        (b"XML_Parse", "Expat maintainers", "Permission is hereby granted"),
        (b"ffi_call", "Anthony Green", "Permission is hereby granted"),
        (b"BZ2_", "Julian R Seward", "must not be misrepresented"),
        (b"deflateInit", "Mark Adler", "must not be misrepresented"),
        (b"emscripten_", "Emscripten authors", "Permission is hereby granted"),
        (b"__libc_", "Rich Felker", "Permission is hereby granted"),
        (b"Hacl_", "HACL* Contributors", "Permission is hereby granted"),
        (b"PyInit__random", "Makoto Matsumoto", "Redistributions in binary form"),
        (b"PyInit_unicodedata", "Unicode, Inc.", "Permission is hereby granted"),
    ],
)
def test_what_is_linked_into_the_wasm_has_its_notice(sections, wasm, symbol, holder, terms):
    assert symbol in wasm
    assert any(holder in section and terms in section for section in sections)


def test_every_package_that_ships_is_named_and_no_holder_is_left_blank(sections):
    text = "".join(sections)
    for folder, package in LOCKED.items():
        if folder and not package.get("dev"):
            name = re.escape(folder.rpartition("node_modules/")[2])
            assert re.search(rf"^{name}\b", text, re.M | re.I), name
    assert not re.search("<(year|owner|copyright holder)", text)


def test_the_credits_name_the_exact_source_and_each_global_that_is_replaced(sections):
    opening = sections[0]
    assert f"https://github.com/pyodide/pyodide/tree/{PYODIDE}\n" in opening
    assert f"@pyscript/core {PYSCRIPT}," in opening
    changes = opening.partition("PyScript and Pyodide are modified")[2]
    stand_ins = (ROOT / "static/js/glue/stand-ins.js").read_text("utf-8")
    replaced = re.findall(r'StandIn as "?([\w.]+)', stand_ins)
    assert replaced
    assert [name for name in replaced if name not in changes] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("entry", "work"),
    [
        ("node_modules/@pyscript/core/dist/core.js", f"PyScript {PYSCRIPT} (Apache-2.0)"),
        ("static/js/glue/python.js", f"Pyodide {PYODIDE} (MPL-2.0)"),
    ],
)
def test_a_modified_script_opens_by_saying_so(entry, work):
    script = 'import { bundleVendor } from "./tools/site/scripts.mjs";'
    script += f'console.log(await bundleVendor("{entry}"))'
    command = [find("node"), "--input-type=module", "--eval", script]
    built = subprocess.check_output(command, cwd=ROOT, encoding="utf-8")
    assert built.startswith(f"/*! {work}, modified for Upcard. licences.txt ")


def test_the_project_declares_every_licence_of_the_site_that_its_wheel_carries():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert set(project["license"].split(" AND ")) == licence_ids(ROOT)
