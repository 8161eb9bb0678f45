"""Faults for a Loopback server. Playwright's own `route` crashes a page with a service worker."""

import re
from pathlib import Path
from threading import Event


def hold(site, name):
    """Keep a file back until the event that is returned is set."""
    release = Event()
    site.fault = lambda handler: re.search(name, handler.path) and not release.wait(120)
    return release


def spoil(site, name, fault):
    site.fault = lambda handler: name in handler.path and not fault(handler)


def mend(site):
    site.fault = lambda _handler: False


def missing(handler):
    handler.send_error(404)


def unavailable(handler):
    handler.send_error(503)


def cut_short(handler):
    _send(handler, bytes(1000))


def garbled(handler):
    """Of the right size, but with zeros in its first half."""
    whole = Path(handler.translate_path(handler.path)).read_bytes()
    _send(handler, bytes(len(whole) // 2) + whole[len(whole) // 2 :])


def _send(handler, content):
    handler.send_response(200)
    handler.send_header("Content-Type", handler.guess_type(handler.path.partition("?")[0]))
    handler.send_header("Content-Length", str(len(content)))
    handler.end_headers()
    handler.wfile.write(content)
