"""The built styles use nothing that Safari 16.4, Chrome 112 or Firefox 112 lacks.

If one of these fails, look the feature up on MDN. Add it to its list here if all three have it.
Otherwise do without it, or put it in an @supports block where it is only a nicety.
"""

import json
import re
import shutil
import subprocess

import pytest

from tools.loopback import SITE

# Biome knows which properties and values every browser had by the end of a year. Those allowed
# here came a little later, or are harmless where they are missing.
BASELINE = {
    "available": 2022,
    "allowProperties": [
        *("accent-color", "overscroll-behavior", "print-color-adjust", "resize", "user-select"),
    ],
    "allowSelectors": ["fullscreen", "marker"],
}
# Biome lets newer functions, selectors and units pass, so those are listed in full.
FUNCTIONS = """attr blur brightness calc circle clamp conic-gradient counter cubic-bezier
    drop-shadow env grayscale hsl inset linear-gradient max min minmax polygon radial-gradient
    repeat repeating-linear-gradient rgb rgba rotate scale scaleX scaleY steps translate
    translateX translateY url var"""
SELECTORS = """active after backdrop before checked defined disabled empty first-child first-letter
    first-of-type focus focus-visible focus-within fullscreen host hover is lang last-child
    last-of-type
    marker modal not nth-child nth-last-child nth-of-type only-child part placeholder
    root slotted target where -moz-progress-bar -moz-range-thumb -webkit-progress-bar
    -webkit-progress-value -webkit-scrollbar -webkit-scrollbar-thumb -webkit-slider-thumb"""
UNITS = "ch cqh cqmax cqmin cqw deg dvh em fr ms px rem s svh turn vh vmax vmin vw"
KEEP_SHEETS = """window.sheets = [];
for (const name of ["replace", "replaceSync"]) {
  const fill = CSSStyleSheet.prototype[name];
  CSSStyleSheet.prototype[name] = function (css) { sheets.push(css); return fill.call(this, css); };
}"""


def too_new(css):
    css = re.sub(r"""url\((?:'[^']*'|"[^"]*")\)|"[^"]*"|/\*.*?\*/""", "", css, flags=re.S)
    css = re.sub(r"@supports[^{]*{(?:[^{}]*{[^{}]*})*\s*}", "", css)
    selectors = " ".join(re.findall(r"(?<=[{};])\s*([^@{};\s][^{};]*){", f";{css}"))
    values = " ".join(re.findall(r":([^{};]*)(?=[;}])", css))
    return {
        *set(re.findall(r"([\w-]+)\(", values)) - set(FUNCTIONS.split()),
        *set(re.findall(r":([a-z-]+)", selectors)) - set(SELECTORS.split()),
        *set(re.findall(r"(?<![\w#-])-?[\d.]+([a-z]+)", values)) - set(UNITS.split()),
        *re.findall(r"&| of ", selectors),
        *re.findall(r"\(from |\bstyle\(|\bsubgrid\b", css),
    }


@pytest.mark.parametrize(
    ("css", "found"),
    [
        ("a{--ink:light-dark(red,blue)}", {"light-dark"}),
        ("a{top:0}b:has(i),b:empty{top:0}", {"has"}),
        ("@media print{a{height:1.5lh;color:#12633e}}", {"lh"}),
        ("a{top:0;& b{top:0}}", {"&"}),
        ("a{color:color-mix(in srgb,red,red)}", {"color-mix"}),
        (
            "@supports (color:color-mix(in srgb,red,red)){a{color:color-mix(in srgb,red,red)}}",
            set(),
        ),
    ],
)
def test_the_check_knows_new_css_when_it_sees_it(css, found):
    assert too_new(css) == found


def test_no_style_sheet_is_too_new_for_the_oldest_browsers(visit, tmp_path):
    page = visit(script=KEEP_SHEETS).page
    page.evaluate("""document.body.insertAdjacentHTML("beforeend", '<upcard-game load="click">')""")
    page.wait_for_function("() => sheets.length >= 5")  # Box, board, courts, diagram, poster.
    sheets = page.evaluate("sheets") + [path.read_text("utf-8") for path in SITE.rglob("*.css")]
    assert set().union(*map(too_new, sheets)) == set()
    # Chrome before 120 knows masks only by their prefixed names.
    assert all(css.count("-webkit-mask") == len(re.findall(r"[{;]mask", css)) for css in sheets)

    for number, css in enumerate(sheets):
        (tmp_path / f"{number}.css").write_text(css, "utf-8")
    rules = {"suspicious": {"useBaseline": {"level": "error", "options": BASELINE}}}
    (tmp_path / "biome.json").write_text(json.dumps({"linter": {"rules": rules}}))
    biome = shutil.which("biome", path=SITE.parents[1] / "node_modules/.bin")
    command = [biome, "lint", "--only=suspicious/useBaseline", "--reporter=github"]
    linted = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert linted.returncode == 0, linted.stdout + linted.stderr
