import bz2
import gzip
import json
import lzma
import os
import sys
import zlib

import brotli
import pytest
from support import archives
from support.archives import page, response
from support.crawling import crawl, titles
from support.data import shared
from xopen import xopen

import ragparse
from ragparse import Parser


def test_a_folder_is_read_in_order_and_mapped_to_its_address(tmp_path):
    for folder in ["b", ".git"]:
        (tmp_path / folder).mkdir()
    files = {"a b.html": page(1), "b/c.html.gz": gzip.compress(page(2)), "b/d.htm.bz2": bz2.compress(page(3))}
    files |= {
        "e.md.xz": lzma.compress(b"# Page 4"),
        "f.png": b"",
        ".git/g.html": page(0),
        "old.jsonl": b'{"type":"html"}',
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    with xopen(tmp_path / "h.html.zst", "wb", threads=0) as file:
        file.write(page(5))
    (tmp_path / "b/loop").symlink_to(tmp_path)
    chunks, errors, skips = crawl(str(tmp_path), base_url="https://e.example/docs")
    assert (titles(chunks), errors, len(skips)) == ([f"Page {n}" for n in range(1, 6)], [], 2)
    assert [chunk.url for chunk in chunks[:2]] == [
        "https://e.example/docs/a%20b.html",
        "https://e.example/docs/b/c.html",
    ]
    assert titles(crawl(f"{tmp_path}/b/*.gz")[0]) == ["Page 2"]
    assert crawl([tmp_path / name for name in list(files)[:2]], base_url="https://e.example/docs")[0] == chunks[:2]


def test_a_bad_document_raises_or_is_reported(tmp_path):
    (tmp_path / "a.html").write_bytes(b"%PDF-1.4")
    (tmp_path / "b.html.gz").write_bytes(gzip.compress(page(1))[:-9])
    (tmp_path / "c.html").write_bytes(page(2))
    with pytest.raises(ragparse.BinaryInputError, match=r"a\.html"):
        list(Parser().parse_many(tmp_path))
    chunks, errors, _ = crawl([tmp_path, "missing.html", "none*.html"])
    assert titles(chunks) == ["Page 2"]
    causes = ["PDF", "truncated", "No such file", "no file matches"]
    assert all(cause in error for cause, error in zip(causes, errors, strict=True))


def chunked(data):
    return b"5\r\n" + data[:5] + b"\r\n%x;x=y\r\n" % (len(data) - 5) + data[5:] + b"\r\n0\r\n\r\n"


@pytest.mark.parametrize(
    ("headers", "body"),
    [
        ("Transfer-Encoding: chunked\r\n", chunked(page(1))),
        ("Transfer-Encoding: chunked\r\nContent-Encoding: gzip\r\n", chunked(gzip.compress(page(1)))),
        ("Transfer-Encoding: chunked\r\nContent-Encoding: gzip\r\n", page(1)),
        ("", gzip.compress(page(1))),
        ("Content-Encoding: br\r\n", brotli.compress(page(1, 200_000))),
        ("Content-Encoding: br\r\n", page(1)),
        ("Content-Encoding: deflate\r\n", zlib.compress(page(1, 200_000))),
        ("Content-Encoding: deflate\r\n", zlib.compress(page(1), wbits=-15)),
    ],
    ids=range(8),
)
def test_warc_bodies_rightly_or_wrongly_labelled(tmp_path, headers, body):
    (tmp_path / "a.warc").write_bytes(response("http://a/", body, headers=headers) + response("http://b/", page(2)))
    chunks, errors, _ = crawl(tmp_path)
    assert ([chunk.content for chunk in chunks], errors) == ([f"# Page {n}\n\nText of page {n}." for n in (1, 2)], [])


def test_warc_records(tmp_path):
    records = [
        archives.record("request", "http://a/", "application/http; msgtype=request", b"GET / HTTP/1.1\r\n\r\n"),
        *[response("http://a/x/", "<a href=y>да</a>".encode("koi8-r"), "text/html; charset=koi8-r")] * 2,
        response("http://a/i", b"", "image/png"),
        response("http://a/gone", page(0), status="404 Not Found"),
        archives.record("resource", "<http://b/>", "text/html", page(1)),
    ]
    (tmp_path / "a.warc.gz").write_bytes(b"".join(map(gzip.compress, records)))
    chunks = list(Parser(links="inline").parse_many(tmp_path))
    assert [chunk.metadata.source for chunk in chunks] == ["http://a/x/", "http://a/x/", "http://b/"]
    assert chunks[0].content == chunks[1].content == "[да](http://a/x/y)"
    assert chunks[0].id != chunks[1].id
    assert crawl(tmp_path)[2] == ["image/png", "HTTP 404"]


@pytest.mark.parametrize("compress", [bytes, gzip.compress])
def test_a_warc_cut_anywhere_gives_its_good_records_and_an_error(tmp_path, compress):
    good, last = compress(response("http://a/", page(1))), compress(response("http://b/", page(2)))
    for size in range(1, len(last) - 4, 3):
        (tmp_path / "a.warc").write_bytes(good + last[:size])
        chunks, errors, _ = crawl(tmp_path)
        assert (titles(chunks)[0], len(errors)) == ("Page 1", 1), size
        assert "a.warc" in errors[0]


def test_warcio_samples():
    for path in sorted(shared("data/warc").glob("*.warc*")):
        chunks, errors, skips = crawl(path)
        assert bool(errors) == ("trunc" in path.name)
        assert errors or skips or "Example Domain" in chunks[0].content or "IANA" in chunks[0].content


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_jsonl(tmp_path, encoding):
    lines = [
        json.dumps({"body": "<h1>Thé</h1>", "at": "http://a/"}, ensure_ascii=False),
        "",
        "{bad",
        '{"body": "a.html"}',
    ]
    (tmp_path / "a.jsonl").write_bytes("\r\n".join([*lines, '{"text": 1}']).encode(encoding))
    chunks, errors, _ = crawl(tmp_path / "a.jsonl", html_field="body", url_field="at")
    assert [(chunk.content, chunk.metadata.source[-9:]) for chunk in chunks] == [
        ("# Thé", "http://a/"),
        ("a.html", "l, line 4"),
    ]
    assert ["line 3: not JSON" in errors[0], "line 5" in errors[1] and "'body'" in errors[1]] == [True, True]


def test_decompression_has_a_limit(tmp_path):
    (tmp_path / "a.html.gz").write_bytes(gzip.compress(page(1, 500_000)))
    assert "limit of 100,000 bytes" in crawl(tmp_path, decompression_limit=100_000)[1][0]


def test_urls(site):
    site.add(
        "/b/page",
        gzip.compress("<a href=c>да</a>".encode("cp1251")),
        "text/html; charset=cp1251",
        Content_Encoding="gzip",
    )
    moved = site.add("/a", status=302, Location="/b/page")
    [chunk] = Parser(links="inline").parse_many(moved)
    assert (chunk.content, chunk.metadata.source) == (f"[да]({moved[:-2]}/b/c)", moved)
    urls = [site.add("/loop", status=301, Location="/loop"), site.add("/no", status=500)]
    urls += [site.add("/cut", page(1), Content_Length="999"), site.add("/file", status=302, Location="file:///x")]
    urls += [site.add("/i", b"", "image/png"), site.add("/a.warc.gz", gzip.compress(response("http://a/", page(7))))]
    chunks, errors, skips = crawl(urls)
    assert all(
        cause in error for cause, error in zip(["5 redirects", "500", "truncated", "only http"], errors, strict=True)
    )
    assert (titles(chunks), skips, site.requested.count("/loop")) == (["Page 7"], ["image/png"], 6)


def test_an_archives_url_may_have_a_query_which_stays_out_of_the_chunks(site):
    url = site.add("/a.jsonl.gz?signature=secret", gzip.compress(b'{"html": "<p>a"}'), "application/octet-stream")
    [chunk] = Parser().parse_many(url)
    assert (chunk.content, chunk.metadata.source) == ("a", f"{url.partition('?')[0]}, line 1")


def test_jsonl_in_a_folder_is_skipped_only_if_no_line_has_a_page(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"status": 404}\n' * 2 + '{"html": "<h1>A</h1>"}\n')
    (tmp_path / "b.jsonl").write_text('{"status": 404}\n' * 2)
    (tmp_path / "c.jsonl").write_text(next(Parser().parse("<p>a")).model_dump_json())
    chunks, [error], skips = crawl(tmp_path)
    assert (titles(chunks), "a.jsonl, lines 1 to 2" in error) == (["A"], True)
    assert skips == ["JSONL with no 'html' field", "a file of chunks"]


@pytest.mark.parametrize(
    ("pattern", "numbers"),
    [
        ("**/*.html", [1, 2, 3]),
        ("**", [1, 2, 3]),
        ("b/**/*.html", [2, 3]),
        ("[ab]*/", [2, 3]),
        ("?/c/*", [3]),
        (".*/*", [4]),
    ],
)
def test_globs_follow_no_loop(tmp_path, pattern, numbers):
    for number, name in enumerate(["a.html", "b/a.html", "b/c/a.html", ".d/a.html"], 1):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(page(number))
    for name in ("one", "two"):
        (tmp_path / name).symlink_to(".")
    assert titles(crawl(f"{tmp_path}/{pattern}")[0]) == [f"Page {number}" for number in numbers]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_names_that_are_not_utf8_stay_apart(tmp_path):
    for name in (b"a\xfe.html", b"a\xff.html"):
        (tmp_path / os.fsdecode(name)).write_text("<p>same")
    assert len({chunk.id for chunk in crawl(tmp_path)[0]}) == 2
