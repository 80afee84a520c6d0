import gzip
import random
import re
import struct

import pytest
from support import archives
from support.archives import page, response
from support.command import records, run
from support.crawling import crawl, titles

from ragparse.sources.compression import _zstd_module
from ragparse.sources.options import with_defaults

FIRST, BAD, LAST = (response(f"http://a/{number}", page(number)) for number in (1, 2, 3))


def read(tmp_path, data, name="a.warc"):
    (tmp_path / name).write_bytes(data)
    return crawl(tmp_path)


def with_length(change):
    return re.sub(rb"Length: (\d+)", lambda found: b"Length: %d" % (int(found[1]) + change), BAD)


@pytest.mark.parametrize(
    "record",
    [
        response("http://a/2", page(2), headers=f"Set-Cookie: {'x' * 900}\r\n" * 80),
        response("http://a/" + "x" * 70_000, page(2)),
        archives.record("response", "http://a/2", "application/http", b"HTTP/1.1 200 OK\nServer: a\n\n" + page(2)),
        archives.record("response", "http://a/2", "application/http", page(2)),
        archives.record("response", "http://a/2", "", b"HTTP/1.1 100 Continue\r\n\r\nHTTP/2 200\r\n\r\n" + page(2)),
        response("http://a/2", page(2).decode().encode("utf-16-le"), "text/html; charset=utf-16le"),
        response("http://a/2", b"<title/>" + page(2), "application/xhtml+xml"),
        response("http://a/2", b"# Page 2", "text/markdown", headers="Content-Encoding: br\r\n"),
        response("http://a/2", gzip.compress(page(2)) + b"<!-- cached -->"),
    ],
    ids=range(9),
)
def test_odd_records_are_read(tmp_path, record):
    chunks, errors, skips = read(tmp_path, FIRST + record + LAST)
    assert (titles(chunks), errors, skips) == (["Page 1", "Page 2", "Page 3"], [], [])


@pytest.mark.parametrize(
    "record",
    [
        BAD.replace(b"WARC-Type", b"VARC-Type"),
        BAD.replace(b"WARC/", b"VARC/"),
        BAD.replace(b"Content-Length", b"Size"),
        *[with_length(change) for change in (6, 30, 100_000)],
        BAD[:40],
        BAD[:-20],
        response("http://a/2", page(2), headers="A: " + "x" * 1_100_000 + "\r\n"),
    ],
    ids=range(9),
)
def test_a_bad_record_costs_only_itself_and_is_named(tmp_path, record):
    chunks, [error], _ = read(tmp_path, FIRST + record + LAST)
    assert (titles(chunks), "a.warc, record 2" in error) == (["Page 1", "Page 3"], True)


def test_a_damaged_gzip_member_costs_only_its_record(tmp_path):
    member = gzip.compress(BAD, mtime=0)
    for at in random.Random(0).sample([0, 2, *range(10, len(member) - 9)], 25):
        damaged = member[:at] + bytes([member[at] ^ 0x55]) + member[at + 1 :]
        chunks, errors, _ = read(tmp_path, gzip.compress(FIRST) + damaged + gzip.compress(LAST), "a.warc.gz")
        assert (titles(chunks), len(errors)) == (["Page 1", "Page 3"], 1), at


def test_every_record_that_could_hold_a_page_is_accounted_for(tmp_path):
    kinds = [("revisit", b"x"), ("response", b""), ("continuation", b"x"), ("metadata", b"x")]
    found = read(tmp_path, b"".join(archives.record(kind, "http://a/", "text/html", block) for kind, block in kinds))
    assert found == ([], [], ["revisit record", "empty response record", "continuation record"])


@pytest.mark.parametrize("is_marked", [True, False])
def test_a_page_that_the_crawler_cut_gives_its_text(tmp_path, is_marked):
    record = response("http://a/", b"ff\r\n<p>The start", headers="Transfer-Encoding: chunked\r\n")
    (tmp_path / "a.warc").write_bytes(record.replace(b"\r\n", b"\r\nWARC-Truncated: length\r\n", is_marked))
    result = run("chunk", tmp_path / "a.warc")
    assert ([chunk["content"] for chunk in records(result.stdout)], result.returncode) == (["The start"], not is_marked)
    assert (b"errors: 0, truncated: 1" if is_marked else b"bytes are missing") in result.stderr


@pytest.mark.parametrize("packs_dictionary", [False, True])
def test_zstd_with_a_dictionary(tmp_path, packs_dictionary):
    zstd, all_records = _zstd_module(), [response(f"http://a/{number}", page(number)) for number in range(200)]
    dictionary = zstd.train_dict(all_records, 2000)
    frame = zstd.compress(dictionary.dict_content) if packs_dictionary else dictionary.dict_content
    data = struct.pack("<II", 0x184D2A5D, len(frame)) + frame
    data += b"".join(zstd.compress(record, zstd_dict=dictionary) for record in all_records)
    assert titles(read(tmp_path, data, "a.warc.zst")[0]) == [f"Page {number}" for number in range(200)]


def test_wet_is_plain_text(tmp_path):
    record = archives.record("conversion", "http://a/", "text/plain", "Thé\nif a<b &amp; c".encode())
    [chunk], errors, _ = read(tmp_path, gzip.compress(record), "a.warc.wet.gz")
    assert (chunk.content, chunk.url, errors) == ("Thé\n\nif a\\<b \\&amp; c", "http://a/", [])


def test_arc_is_refused_by_name(tmp_path):
    chunks, [error], _ = read(tmp_path, b"filedesc://a.arc 0.0.0.0 20140216050221 text/plain 9\n", "a.arc")
    assert (chunks, "ARC" in error) == ([], True)


@pytest.mark.parametrize("compress", [bytes, gzip.compress])
def test_a_large_record_that_is_cut_has_the_same_outcomes_read_or_passed_over(tmp_path, compress):
    from ragparse.sources import discovery, listing

    data = compress(response("http://a/", page(1, 5_000_000)))
    _, errors, _ = read(tmp_path, data[: len(data) * 9 // 10])
    assert len(errors) == len(list(discovery.Discovery(with_defaults({})).documents(listing.entries(tmp_path)))) == 1


@pytest.mark.parametrize("missing", [9, 1000, 20_000])
def test_a_gzip_member_that_is_cut_takes_no_other_with_it_and_invents_no_text(tmp_path, missing):
    large = gzip.compress(response("http://a/2", b"<!--" + b" ".join(b"%d" % number**2 for number in range(20_000))))
    chunks, errors, _ = read(tmp_path, gzip.compress(FIRST) + large[:-missing] + gzip.compress(LAST) * 300, "a.warc.gz")
    assert (titles(chunks), len(errors)) == (["Page 1"] + ["Page 3"] * 300, 1)


def test_damage_in_the_first_record(tmp_path):
    first = gzip.compress(FIRST)
    chunks, errors, _ = read(tmp_path, first[:-8] + b"XXXX" + first[-4:] + gzip.compress(LAST), "a.warc.gz")
    assert (titles(chunks), len(errors)) == (["Page 3"], 1)


def test_a_large_record_that_is_cut_does_not_swallow_the_next(tmp_path):
    chunks, errors, _ = read(tmp_path, response("http://a/", page(1, 5_000_000))[:1000] + LAST * 2)
    assert (titles(chunks), len(errors)) == (["Page 3"] * 2, 1)


def test_a_record_with_only_part_of_its_ending_is_whole(tmp_path):
    assert read(tmp_path, FIRST[:-3] + LAST)[1:] == ([], [])


def test_the_records_between_a_short_one_and_a_damaged_one_are_read(tmp_path):
    short = response("https://e.example/short", page("short", 9000))[:300]
    parts = [gzip.compress(data) for data in [short, *(response(f"https://e.example/{n}", page(n)) for n in range(4))]]
    parts[3] = parts[3][:-8] + bytes(8)
    (tmp_path / "a.warc.gz").write_bytes(b"".join(parts))
    chunks, errors, _ = crawl(tmp_path)
    assert (titles(chunks), len(errors)) == (["Page 0", "Page 1", "Page 3"], 2)
