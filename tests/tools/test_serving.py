import mimetypes
import socket
from http.client import HTTPConnection

import pytest

from game.cli.hosting import LOOPBACK, SiteHandler, SiteServer, open_server
from game.errors import InputError
from tools.loopback import SUB_PATH, Loopback


def test_a_busy_port_is_refused_even_where_the_system_would_share_it(monkeypatch):
    monkeypatch.setattr(SiteServer, "server_bind", lambda _server: None)
    monkeypatch.setattr(SiteServer, "server_activate", lambda _server: None)
    with socket.create_server((LOOPBACK, 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(InputError, match=f"Port {port} .* another program is using it"):
            open_server(port, SiteHandler)


def test_serving_looks_up_no_name(monkeypatch):
    for look_up in ("getfqdn", "gethostbyaddr"):
        monkeypatch.setattr(socket, look_up, lambda *_: pytest.fail("A name was looked up"))
    with open_server(0, SiteHandler) as server:
        assert server.server_port == server.socket.getsockname()[1] != 0


@pytest.mark.parametrize("port", [-1, 65536])
def test_a_port_that_cannot_exist_is_refused(port):
    with pytest.raises(InputError, match="ports run from 0 to 65535"):
        open_server(port, SiteHandler)


@pytest.mark.parametrize(
    ("name", "media_type"),
    [("a.js", "text/javascript"), ("a.svg", "image/svg+xml"), ("a.wasm", "application/wasm")],
)
def test_media_types_do_not_depend_on_the_system(tmp_path, monkeypatch, name, media_type):
    monkeypatch.setattr(mimetypes, "guess_type", lambda _path: ("text/plain", None))
    (tmp_path / name).touch()
    with Loopback(tmp_path) as site:
        connection = HTTPConnection(site.origin.removeprefix("http://"))
        connection.request("GET", SUB_PATH + name)
        assert connection.getresponse().getheader("Content-Type") == media_type
        connection.close()
