import socket

import psutil
import pytest

from tests.hosting.play import Browser, Table

MEGABYTE = bytes(1_000_000)


def test_an_oversized_body_is_refused_without_being_kept(site):
    table, server = Table.start(site), psutil.Process(site.pid)
    before = server.memory_info().rss
    for length in ({"Content-Length": "200000000"}, {}):
        answer = table.browser.post(f"{table.sheet}roll/", content=(MEGABYTE for _ in range(200)), headers=length)
        assert (answer.status_code, answer.text) == (413, "That is too large to send. The most is 1.2 MB.")
    grown = server.memory_info().rss - before
    assert grown < 20_000_000
    assert table.rolls() == []
    print(f"Two bodies of 200 MB took {grown / 1e6:.1f} MB")


def test_only_a_signed_in_referee_may_send_a_large_campaign(shared_site):
    table = Table.start(shared_site)
    file = {"file": b"{" * 2_000_000}
    assert "This is not JSON" in table.browser.submit("/import/", files=file).text
    assert Browser(shared_site).submit("/import/", files=file).status_code == 413
    assert table.join("Player").browser.submit("/import/", files=file).status_code == 413
    with table.browser.raw("POST", "/import/", "Content-Length: 500000001\r\n") as line:
        assert line.recv(12) == b"HTTP/1.1 413"


@pytest.mark.parametrize("path, header", [("/?" + "x" * 65_000, ""), ("/", "x" * 65_000)], ids=["address", "header"])
def test_an_oversized_head_is_refused(shared_site, path, header):
    with Browser(shared_site).raw("GET", path, f"X-Padding: {header}\r\n") as line:
        assert line.recv(12) in (b"HTTP/1.1 431", b"HTTP/1.1 400")


@pytest.mark.parametrize("start", [b"", b"0\r\nX-Padding: "], ids=["header", "trailer"])
def test_a_header_that_never_ends_is_cut_off(shared_site, start):
    with socket.create_connection(("127.0.0.1", shared_site.port)) as line, pytest.raises(ConnectionError):
        line.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\n")
        line.sendall(b"Transfer-Encoding: chunked\r\n\r\n" + start if start else b"X-Padding: ")
        for _ in range(50):
            line.sendall(b"x" * 1_000_000)


@pytest.mark.parametrize("charset", ["charset=utf-7", "charset=unicode_escape", "charset=hex", "charset*=nope''%41"])
def test_text_must_be_utf_8(shared_site, charset):
    headers = {"Content-Type": f"application/x-www-form-urlencoded; {charset}"}
    assert Browser(shared_site).post("/sign-in/", content=b"name=%2B2AA-", headers=headers).status_code in (400, 415)
