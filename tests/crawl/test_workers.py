import gzip
import multiprocessing
import os
import subprocess
import sys

import pytest
from support.archives import page, response

import ragparse
from ragparse import Parser, Plugin


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("crawl")
    bodies = [page(n, 5_000_000 if n == 30 else 200_000) for n in range(60)]
    bodies[20], bodies[40] = b"%PDF-1.4", gzip.compress(page(40, 5_000_000))
    (folder / "a.warc").write_bytes(b"".join(response(f"http://a/{n % 50}", body) for n, body in enumerate(bodies)))
    for n in range(300):
        (folder / f"b{n:03}.html").write_bytes(page(n, 5_000_000 if n == 100 else 0))
    return folder


def test_the_result_is_the_same_for_any_number_of_workers(folder):
    def run(workers):
        events = []
        chunks = Parser().parse_many(folder, workers=workers, on_error=lambda error: events.append(str(error)))
        events.extend(chunks)
        return events

    alone = run(1)
    assert len(alone) == 360
    assert alone[20] == f"http://a/20: the input is a PDF, not HTML or Markdown (in {folder}/a.warc, record 21)"
    assert run(2) == run(3) == alone


def test_a_slow_reader_holds_the_crawl_back_and_closing_ends_the_workers(folder):
    taken = []
    sources = (taken.append(n) or folder / "b000.html" for n in range(100_000))
    chunks = Parser().parse_many(sources, workers=2)
    next(chunks)
    chunks.close()
    assert len(taken) < 2000
    assert multiprocessing.active_children() == []


def test_batches(folder):
    sizes = []
    count = Parser().parse_many_with_callback(folder / "b*", lambda batch: sizes.append(len(batch)), batch_size=128)
    assert (count, sizes) == (300, [128, 128, 44])


def die(text):
    return os._exit(1) if text == "Page 250" else text


def test_a_dead_worker_is_an_error(folder):
    with pytest.raises(ragparse.WorkerError):
        list(Parser(plugins=[Plugin("die", text=die)]).parse_many(folder / "b*", workers=2, on_error=print))


def test_a_large_page_is_requested_once(site):
    urls = [site.add(f"/{number}", page(number, 5_000_000)) for number in range(3)]
    assert len(list(Parser().parse_many(urls, workers=2))) == 3
    assert sorted(site.requested) == ["/0", "/1", "/2"]


def test_results_larger_than_a_channel_are_streamed(tmp_path):
    for name in "abc":
        (tmp_path / f"{name}.html").write_bytes(page(1, 1_100_000))
    parser = Parser(
        plugins=[Plugin("swell", chunk=lambda chunk: chunk.model_copy(update={"content": "x" * 9_000_000}))]
    )
    assert [len(chunk.content) for chunk in parser.parse_many(tmp_path, workers=2)] == [9_000_000] * 3


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_lambda_reaches_the_workers_however_they_start(folder, method):
    script = f"""
import multiprocessing, ragparse
multiprocessing.set_start_method({method!r})
parser = ragparse.Parser(tokenizer=lambda text: len(text.split()))
print(sum(chunk.metadata.tokens for chunk in parser.parse_many({str(folder / "b*")!r}, workers=2)))
"""
    assert subprocess.run([sys.executable, "-P", "-c", script], capture_output=True, timeout=100).stdout == b"2100\n"
