import base64
import json
import os
from contextlib import ExitStack

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from boxcars.server import live as sockets
from tests.hosting.play import Browser, Table, together

PING = b"\x89\xfd\x00\x00\x00\x00" + bytes(125)


def unread(table):
    """A live connection that is opened and then never read."""
    headers = (
        f"Origin: {table.browser.server.url}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n"
    )
    line = table.browser.raw("GET", f"{table.path}live/", headers, buffer=1024)
    assert line.recv(12) == b"HTTP/1.1 101"
    return line


def test_a_page_hears_of_an_open_roll_but_not_of_a_secret_one(site):
    table = Table.start(site)
    player = table.join("Player")
    with table.live() as referees, player.live() as players:
        assert referees.recv(10) == players.recv(10) == "news"
        assert table.roll("Scrying", visibility="secret").is_success
        assert referees.recv(10) == "news"
        with pytest.raises(TimeoutError):
            players.recv(0.3)
        table.roll("Sneaking")
        assert referees.recv(10) == players.recv(10) == "news"


def test_a_removed_player_is_cut_off_and_cannot_reconnect(site):
    table = Table.start(site)
    player = table.join("Player")
    seat = json.loads(table.export().splitlines()[0])["seats"][1]["id"]
    with player.live() as live:
        assert live.recv(10) == "news"
        table.browser.submit(f"{table.path}players/{seat}/remove/")
        with pytest.raises(ConnectionClosed, match="1012"):
            live.recv(10)
    with pytest.raises(InvalidStatus, match="403"):
        player.live()


def test_a_socket_needs_a_seat_and_this_sites_own_origin(shared_site):
    table, stranger = Table.start(shared_site, "Seated"), Table.start(shared_site, "Stranger")
    for origin in ("http://elsewhere.example", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            table.live(origin)
    for browser in (stranger.browser, Browser(shared_site)):
        with pytest.raises(InvalidStatus, match="403"):
            Table(browser, table.path, table.sheet).live()


def test_a_quiet_socket_ignores_what_it_is_told_and_beats(shared_site):
    with Table.start(shared_site, "Quiet").live() as live:
        assert live.recv(10) == "news"
        live.send("roll me a 12")
        assert live.recv(sockets.BEAT + 10) == "beat"


def test_pages_that_stop_reading_cost_little_and_delay_nobody(site):
    table, server = Table.start(site), psutil.Process(site.pid)

    def play(_):
        tab = table.through(site)
        return all(tab.roll("Sneaking").is_success for _ in range(100))

    assert all(together(play, 2))
    before = server.memory_info().rss
    with ExitStack() as stack:
        for _ in range(100):
            stack.enter_context(unread(table))
        assert all(together(play, 4))
        grown = server.memory_info().rss - before
        with table.live() as live:
            assert live.recv(10) == "news"
            table.roll("Climbing")
            assert live.recv(10) == "news"
    assert grown < 20_000_000
    print(f"100 unread sockets and 400 rolls took {grown / 1e6:.1f} MB")


def test_a_client_that_pings_without_reading_is_cut_off(shared_site):
    with unread(Table.start(shared_site, "Pinger")) as line, pytest.raises(ConnectionError):
        for _ in range(400):
            line.sendall(PING * 1000)
