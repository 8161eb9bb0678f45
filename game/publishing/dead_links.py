"""Our articles link to one another's games, which a site may have left out."""

import re
from html import unescape
from urllib.parse import parse_qs, urljoin, urlsplit

from game.rules import RULE_SETS

_LINK = r'<a [^>]*?href="(?P<address>[^"]*)"[^>]*>(?P<words>(?:(?!</a>).)*)</a>'


def without_dead_links(html: str, page: str, articles: list[str]) -> str:
    """An item of a list that begins with one goes. Any other leaves its words."""

    def is_dead(link: re.Match[str]) -> bool:
        address = urlsplit(urljoin(page, unescape(link["address"])))
        fields = parse_qs(address.query)
        games = fields.get("game", []) + fields.get("lesson", [])
        is_left_out = address.path.startswith("rules/") and address.path not in articles
        return not address.netloc and (is_left_out or not set(games) <= RULE_SETS.keys())

    html = re.sub(rf"<li>{_LINK}.*?</li>", lambda item: "" if is_dead(item) else item[0], html)
    return re.sub(_LINK, lambda link: link["words"] if is_dead(link) else link[0], html)
