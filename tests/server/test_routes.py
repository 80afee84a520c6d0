import asyncio
import re
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
import requests
from support.command import records
from support.data import SAMPLES

import ragparse
from ragparse import Parser
from ragparse.core import limits


def post(service, route, **arguments):
    return httpx.post(f"{service.url}/api/{route}", timeout=120, **arguments)


def test_chunks_equal_the_librarys(service):
    page, parser = (
        (SAMPLES / "news.html").read_bytes(),
        Parser(chunk_size=200, main_content=True, style={"bullet": "+"}),
    )
    reply = post(service, "chunks?chunk_size=200&main_content=true&bullet=%2B&url=https://e.example/", content=page)
    assert reply.headers["content-type"] == "application/x-ndjson"
    assert records(reply.content) == [chunk.model_dump() for chunk in parser.parse(page, url="https://e.example/")]
    reply = post(
        service, "chunks", content="# да".encode("koi8-r"), headers={"content-type": "text/markdown; charset=koi8-r"}
    )
    assert records(reply.content)[0]["metadata"]["headings"] == ["да"]
    reply = post(service, "chunks", params={"exclude": ["h1", "nav"]}, content=b"<h1>a</h1><nav>b</nav>c")
    assert records(reply.content)[0]["content"] == "c"
    assert (post(service, "chunks").status_code, post(service, "chunks").content) == (200, b"")


def test_a_mail_with_the_callers_own_fields(service):
    fields, kind = {"title": "Refunds", "metadata": '{"team": 7}'}, {"content-type": "message/rfc822"}
    [chunk] = records(post(service, "chunks", params=fields, headers=kind, content=b"Subject: Hi\n\nText").content)
    assert [chunk["metadata"][name] for name in ("title", "custom", "page")] == [
        "Refunds",
        {"team": 7},
        {"title": "Hi"},
    ]
    assert post(service, "chunks?metadata={", content=b"Text").status_code == 422


@pytest.mark.parametrize(("name", "format"), [("docs.html", "html"), ("guide.mdx", "mdx")])
def test_parse_equals_the_library(service, name, format):
    path = SAMPLES / name
    (service.root / name).write_bytes(path.read_bytes())
    found = Parser().inspect(path).model_dump()
    expected = {"markdown": ragparse.to_markdown(path), "html": ragparse.to_html(path), "text": ragparse.to_text(path)}
    expected |= {"headings": found["outline"], **{key: found[key] for key in ("metadata", "code_blocks", "links")}}
    assert post(service, "parse", json={"content": path.read_text("utf-8"), "format": format}).json() == expected
    assert post(service, "parse-file", json={"path": name}).json() == expected


def test_no_path_leaves_the_folder(service):
    outside = service.root.with_name("secret.html")
    outside.write_text("secret")
    (service.root / "link.html").symlink_to(outside)
    for path in ["../secret.html", str(outside), "link.html", "missing.html", ".", "a\0b"]:
        assert post(service, "parse-file", json={"path": path}).status_code == 404
    assert post(service, "parse-file", json={"path": "a"}, headers={"host": "rebound.example"}).status_code == 400


def test_a_name_outside_the_folder_is_not_even_resolved(tmp_path, monkeypatch):
    """On Windows, resolving a UNC path would connect to its host."""
    from ragparse.server import app

    resolved = []
    monkeypatch.setattr(app.os.path, "realpath", lambda path: resolved.append(path) or str(path))
    with pytest.raises(app.HTTPException):
        app._read_file(tmp_path, "//host.invalid/share/a.html", 100)
    assert resolved == [tmp_path]


@pytest.mark.parametrize(
    ("route", "arguments", "status", "cause"),
    [
        ("chunks?overlap=600", {}, 422, "less than chunk_size"),
        ("chunks?chunksize=5", {}, 422, "chunksize"),
        ("chunks?include=p:has(a)", {}, 422, ":has"),
        ("chunks?url=here", {}, 400, "absolute"),
        ("chunks", {"content": b"%PDF-" + b"x" * 5_000_000}, 400, "PDF"),
        ("chunks", {"files": {"file": b"<p>a"}}, 400, "--data-binary"),
        ("parse", {"content": b"{"}, 422, "JSON"),
        ("parse", {"json": {"content": "a", "format": "pdf"}}, 422, "format"),
        ("parse", {"json": {"content": "---\na: [\n---\n", "format": "markdown"}}, 400, "line 2"),
        ("parse", {"json": {"content": "a" * 200_000}}, 413, "100,000"),
    ],
    ids=range(10),
)
def test_a_bad_request_is_told_the_cause(service, route, arguments, status, cause):
    reply = post(service, route, **arguments)
    assert (reply.status_code, cause in reply.text) == (status, True)


def test_files_are_off_by_default_and_a_late_failure_ends_with_an_error_line():
    from fastapi.testclient import TestClient

    from ragparse.server import create_app

    client = TestClient(create_app(max_upload=50_000))
    assert "--root" in client.post("/api/parse-file", json={"path": "a"}).json()["detail"]
    assert client.post("/api/chunks", content=b"a" * 60_000).status_code == 413
    assert set(client.get("/openapi.json").json()["paths"]) == {
        "/health",
        "/api/chunks",
        "/api/parse",
        "/api/parse-file",
    }

    async def send_in_pieces():
        transport = httpx.ASGITransport(client.app)

        async def pieces():
            for _ in range(9):
                yield b"<p>Some words here. " * 500

        async with httpx.AsyncClient(transport=transport, base_url="http://test") as sender:
            return records((await sender.post("/api/chunks", content=pieces())).content)

    *chunks, last = asyncio.run(send_in_pieces())
    assert (chunks[0]["metadata"]["position"], last) == (0, {"error": "the body is over the limit of 50,000 bytes"})


def peak_megabytes(pid):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def test_a_client_that_sends_all_before_it_reads_is_served_in_flat_memory(service):
    # Enough to fill every socket buffer between the two, even at the speed of an interpreted build.
    count = 2000 if httpx.get(f"{service.url}/health").json()["compiled"] else 100
    piece, post_small = (
        b"<p>Some words here, and more of them.</p>" * 1500,
        lambda: post(service, "chunks", content=b"<p>a"),
    )
    post_small()
    before = peak_megabytes(service.pid) if sys.platform == "linux" else 0

    def upload():
        reply = requests.post(f"{service.url}/api/chunks", (piece for _ in range(count)), stream=True, timeout=120)
        return sum(line.count(b"Some words") for line in reply.iter_lines(1 << 20))

    with ThreadPoolExecutor() as pool:
        large, answered = pool.submit(upload), 0
        while not large.done():
            answered += len(records(post_small().content))
    assert large.result() >= count * 1500
    assert answered > 2
    assert sys.platform != "linux" or peak_megabytes(service.pid) - before < 30


@pytest.mark.parametrize("route", ["chunks", "parse"])
def test_the_service_outlives_a_client_that_disconnects(service, route):
    with socket.create_connection(("127.0.0.1", service.port)) as client:
        head = f"POST /api/{route} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 90000\r\n\r\n"
        client.sendall(head.encode() + b"<p>Some words. " * 3000)
    assert httpx.get(f"{service.url}/health").json()["status"] == "ok"


def test_a_client_that_never_reads_fills_the_spool_only_to_its_limit(monkeypatch):
    from ragparse.server import create_app

    monkeypatch.setattr(limits, "SERVICE_SPOOL_SIZE", 100_000)
    pieces, sent = [b"<p>Some words here. " * 500] * 30, []

    async def talk():
        has_sent_all = asyncio.Event()

        async def receive():
            await asyncio.sleep(0.001 if sent else 0.1)
            if len(pieces) == 1:
                has_sent_all.set()
            return {"type": "http.request", "body": pieces.pop(), "more_body": bool(pieces)}

        async def send(message):
            sent.append(message.get("body", b""))
            if "body" in message:
                await has_sent_all.wait()

        scope = {"type": "http", "method": "POST", "path": "/api/chunks", "query_string": b"", "headers": []}
        await create_app()(scope, receive, send)

    asyncio.run(talk())
    assert "over 100,000 bytes were sent" in records(b"".join(sent))[-1]["error"]
