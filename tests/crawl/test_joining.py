"""Whatever is in the archives that workers read, the crawl must be the one that a single process gives."""

import copyreg
import gzip
import json
import multiprocessing
import random

import pytest
from support.archives import page, record, response
from support.crawling import crawl

from ragparse import Parser
from ragparse.command import main
from ragparse.core import limits
from ragparse.crawl import channel, dispatch
from ragparse.crawl.joining import Joiner
from ragparse.crawl.parsing import DocumentParser
from ragparse.crawl.repeats import with_own_ids
from ragparse.crawl.run import results
from ragparse.errors import Damaged
from ragparse.sources import compression, listing
from ragparse.sources.discovery import Discovery, WholeArchive
from ragparse.sources.found import FoundDocument
from ragparse.sources.options import with_defaults

INNER = b"".join(gzip.compress(response(f"https://inner.example/{n}", page(n))) for n in range(9))
ODD_RECORDS = [
    response("https://e.example/0", page("again")),
    response("https://e.example/gone", b"", status="404 Not Found"),
    response("https://e.example/pdf", b"%PDF-1.4"),
    response("https://e.example/a.warc.gz", INNER, "application/gzip"),
    response("", page("with no URL")),
    record("request", "https://e.example/", "application/http", b"GET /"),
]


@pytest.fixture(autouse=True)
def short_stretches(monkeypatch):
    monkeypatch.setattr(limits, "STRETCH_SIZE", 700)
    monkeypatch.setattr(dispatch, "BATCH_SIZE", 4000)


def members(chance, compress=lambda data: gzip.compress(data, 0)):
    """Level 0 leaves the members of the inner archive in plain sight, as deflate does with any data that is packed."""
    records = [response(f"https://e.example/{number}", page(number)) for number in range(30)] + ODD_RECORDS * 2
    chance.shuffle(records)
    return [compress(data) for data in records]


def read_in_one_pass(folder):
    documents = Discovery(with_defaults({})).documents(listing.entries(folder))
    return [found.source for found in documents if isinstance(found, FoundDocument)]


@pytest.mark.parametrize("seed", range(6))
def test_a_whole_archive(tmp_path, seed):
    chance = random.Random(seed)
    (tmp_path / "a.warc.gz").write_bytes(b"".join(members(chance)))
    (tmp_path / "b.jsonl").write_text('{"url": "https://e.example/1", "html": "<p>Between"}')
    (tmp_path / "c.warc.zst").write_bytes(b"".join(members(chance, compression._zstd_module().compress)))
    (tmp_path / "d.warc.gz").write_bytes(gzip.compress(b"".join(members(chance, bytes))))
    chunks, errors, skips = crawl(tmp_path, workers=2)
    assert (chunks, errors, skips) == crawl(tmp_path)
    assert [chunk.metadata.source for chunk in chunks] == [
        name for name in read_in_one_pass(tmp_path) if "pdf" not in name
    ]
    assert len({chunk.id for chunk in chunks}) == len(chunks)


@pytest.mark.parametrize("seed", range(12))
def test_a_damaged_archive(tmp_path, seed, monkeypatch):
    # Dask has errors pickled with their causes, much like this.
    monkeypatch.setitem(
        copyreg.dispatch_table, Damaged, lambda error: (Damaged, error.args, {**vars(error), "cause": error.__cause__})
    )
    chance = random.Random(seed)
    parts = members(chance, gzip.compress)
    for index in chance.sample(range(1, len(parts)), 3):
        part, at = parts[index], chance.randrange(12, len(parts[index]))
        parts[index] = chance.choice(
            [part[:at], part[:at] + b"damage" + part[at:], gzip.compress(gzip.decompress(part)[:at])]
        )
    (tmp_path / "a.warc.gz").write_bytes(b"".join(parts))
    assert crawl(tmp_path, workers=2) == crawl(tmp_path)


def test_the_parent_reads_none_of_an_ordinary_archive(tmp_path, monkeypatch, capsysbinary):
    pages = [response(f"https://e.example/{number % 25}", page(number % 25)) for number in range(50)]
    (tmp_path / "a.warc.gz").write_bytes(b"".join(map(gzip.compress, pages)))
    expected = [chunk.model_dump() for chunk in crawl(tmp_path)[0]]
    monkeypatch.setattr(Joiner, "_read", lambda self, stretch: iter(()))
    assert main(["chunk", str(tmp_path), "-j", "2"]) == 0
    assert list(map(json.loads, capsysbinary.readouterr().out.splitlines())) == expected


@pytest.mark.parametrize("done", [1, 17, 39])
def test_a_run_resumes_inside_a_stretch(tmp_path, done):
    (tmp_path / "a.warc.gz").write_bytes(b"".join(members(random.Random(done))))
    parser = DocumentParser(Parser(), with_defaults({}), list, with_own_ids)

    def run(workers):
        found = results(parser, listing.entries(tmp_path), workers, None, done)
        return [result if isinstance(result, list) else result.source for result in found]

    assert run(2) == run(1) != []


@pytest.mark.skipif(multiprocessing.get_start_method() != "fork", reason="only a forked worker has the smaller limits")
@pytest.mark.parametrize("room", [0, 3000, 10**9], ids=["no spool", "a full spool", "room for all"])
def test_many_archives_that_cannot_be_divided(tmp_path, monkeypatch, room):
    monkeypatch.setattr(limits, "WORKER_SPOOL_SIZE", room)
    monkeypatch.setattr(channel, "CELL_SIZE", 256)
    for shard in range(7):
        lines = [
            {"url": f"https://e.example/{shard * 25 + n}" * (n % 9 > 0), "html": page(n).decode()} for n in range(40)
        ]
        (tmp_path / f"{shard}.jsonl.gz").write_bytes(gzip.compress("\n".join([*map(json.dumps, lines), "{"]).encode()))
    tasks = list(Discovery(with_defaults({})).tasks(listing.entries(tmp_path), 2))
    assert sum(isinstance(task, WholeArchive) for task in tasks) == 6, "the last has no other to run beside it"
    assert crawl(tmp_path, workers=2) == crawl(tmp_path)


@pytest.mark.parametrize("seed", range(8))
def test_damage_in_members_that_span_several_reads(tmp_path, seed, monkeypatch):
    monkeypatch.setattr(limits, "STRETCH_SIZE", 150_000)
    chance, parts = random.Random(seed), []
    for number in range(40):
        body = page(number) + b"<!--" + chance.randbytes(chance.randrange(10_000, 50_000)).hex().encode()
        part = bytearray(gzip.compress(response(f"https://e.example/{number}" * (number % 7 > 0), body), 1))
        at = chance.randrange(len(part))
        parts.append(
            chance.choice([part, part, part, part[:at], part[:at] + b"damage" + part[at:]]) if number else part
        )
    (tmp_path / "a.warc.gz").write_bytes(b"".join(parts))
    assert crawl(tmp_path, workers=2) == crawl(tmp_path)
