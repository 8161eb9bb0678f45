"""`python -m tools.site`: tools/dev.py runs this once the packages are installed."""

import argparse
import sys
from pathlib import Path

from tools.site.build import Host, build

parser = argparse.ArgumentParser()
parser.add_argument("--out", type=Path, default=Path("dist"))
parser.add_argument("--report-to", default="")
parser.add_argument("--site-url", default="")
options = parser.parse_args()
if options.report_to and not options.report_to.startswith(("https://", "http://", "mailto:")):
    sys.exit(f"--report-to must begin with https:// or mailto:, but is {options.report_to}")
if options.site_url and not options.site_url.startswith(("https://", "http://")):
    sys.exit(f"--site-url must begin with https://, but is {options.site_url}")
site_url = options.site_url and options.site_url.rstrip("/") + "/"
build(options.out.resolve(), Host(options.report_to, site_url))
print(f"Built the site in {options.out}")
