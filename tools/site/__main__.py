"""`python -m tools.site`: tools/dev.py runs this once the packages are installed."""

import argparse
import shutil
import sys
from pathlib import Path

from game.errors import InputError
from game.publishing.publish import publish
from tools.site.build import Host, build_kit, site_of
from tools.site.bundler import ROOT, BuildError
from tools.site.watch import serve_and_watch

parser = argparse.ArgumentParser()
parser.add_argument("--out", type=Path, default=Path("dist"))
parser.add_argument("--kit", type=Path, default=ROOT / "build/kit")
parser.add_argument("--usual", action="store_true", help="pass over site.toml, as the tests do")
parser.add_argument("--report-to", default="")
parser.add_argument("--site-url", default="")
parser.add_argument("--watch", action="store_true")
parser.add_argument("--port", type=int)
options = parser.parse_args()
if options.report_to and not options.report_to.startswith(("https://", "http://", "mailto:")):
    sys.exit(f"--report-to must begin with https:// or mailto:, but is {options.report_to}")
if options.site_url and not options.site_url.startswith(("https://", "http://")):
    sys.exit(f"--site-url must begin with https://, but is {options.site_url}")
url = options.site_url and options.site_url.rstrip("/") + "/"
host = Host(None if options.usual else Path("site.toml"), options.report_to, url)
try:
    if options.watch:
        serve_and_watch(options.port, host)
    else:
        site = site_of(host)  # A mistake in it is told before the long part.
        build_kit(options.kit.resolve())
        shutil.rmtree(options.out, ignore_errors=True)
        publish(options.kit, options.out, site)
        print(f"Built the site in {options.out}")
except (BuildError, InputError) as error:
    sys.exit(str(error))
except KeyboardInterrupt:
    sys.exit(130)
