import asyncio
import io
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.data import SAMPLES

import ragparse
from ragparse import Chunk, Parser

PAGE = (SAMPLES / "docs.html").read_bytes()


def test_the_first_example():
    head = "<head><title>Test Page</title><script>a()</script><style>p{}</style></head>"
    [chunk] = Parser(chunk_size=500, overlap=50).parse(f"{head}<body><h1>Welcome</h1><p>This is the content.</p>")
    assert chunk.content == "# Welcome\n\nThis is the content."
    assert (chunk.metadata.type, chunk.metadata.position, chunk.metadata.title) == ("html", 0, "Test Page")
    assert Chunk.model_validate_json(chunk.model_dump_json()) == chunk == pickle.loads(pickle.dumps(chunk))


def test_every_source_and_every_form_gives_the_same_chunks():
    parser, text = Parser(), PAGE.decode()
    expected = list(parser.parse(PAGE, name="n"))
    for source in [text, bytearray(PAGE), io.BytesIO(PAGE), io.StringIO(text), iter(text), SAMPLES / "docs.html"]:
        assert list(parser.parse(source, name="n")) == expected

    called = []
    assert parser.parse_with_callback(PAGE, called.append, name="n") == len(expected)
    stream = parser.stream(name="n")
    assert stream.feed(PAGE[:999]) + stream.feed(PAGE[999:]) + stream.close() == called == expected

    async def pieces():
        yield PAGE[:77]
        yield PAGE[77:]

    async def collect():
        reader = asyncio.StreamReader()
        reader.feed_data(PAGE)
        reader.feed_eof()
        return [[chunk async for chunk in parser.aparse(source, name="n")] for source in (pieces(), reader)]

    assert asyncio.run(collect()) == [expected, expected]


def test_the_source_is_the_name_or_the_url_or_the_path():
    with open(SAMPLES / "news.html", "rb") as file:
        assert next(Parser().parse(file)).metadata.source == (SAMPLES / "news.html").as_posix()
        assert not file.closed
    assert next(Parser().parse(PAGE, url="https://e.example/")).metadata.source == "https://e.example/"
    assert next(Parser().parse(PAGE)).metadata.source is None


def test_chunks_come_before_the_input_ends_and_a_failing_callback_stops_the_reading():
    file = io.BytesIO(b"<p>" + b"Some words. " * 100_000)
    with pytest.raises(ZeroDivisionError):
        Parser().parse_with_callback(file, lambda chunk: 1 / 0)
    assert file.tell() < 100_000


def test_cancel_stops_inside_an_endless_script():
    cancel, reads = threading.Event(), []

    def pieces():
        yield b"<script>"
        while True:
            reads.append(1)
            if len(reads) == 5:
                cancel.set()
            yield b"x" * 1000

    with pytest.raises(ragparse.Cancelled):
        list(Parser().parse(pieces(), cancel=cancel))
    assert len(reads) == 5


@pytest.mark.parametrize("page", [b"", "", " \n", "<p></p><script>a</script>"])
def test_an_empty_page_has_no_chunks(page):
    assert list(Parser().parse(page)) == []


@pytest.mark.parametrize("location", ["page.html", "docs/guide.MDX", "https://e.example/a"])
def test_a_location_in_a_str_is_refused(location):
    with pytest.raises(ragparse.InputError, match="Path"):
        Parser().parse(location)
    assert ragparse.to_text(location.encode()) == location


@pytest.mark.parametrize(
    "options",
    [
        {"overlap": 500},
        {"chunk_size": 0},
        {"chunksize": 5},
        {"output": "pdf"},
        {"style": {"rule": "--"}},
        {"split_levels": [7]},
    ],
)
def test_bad_options_fail_at_once(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        Parser(**options)


def test_a_parser_is_an_immutable_value():
    parser = Parser(chunk_size=90, exclude="nav")
    assert (parser.overlap, parser.formats[:3]) == (9, ("html", "markdown", "mdx"))
    assert pickle.loads(pickle.dumps(parser)) == parser
    assert parser.model_copy(update={"exclude": "p"}).convert("<p>a</p><nav>b") == "b"
    with pytest.raises(ValueError, match="frozen"):
        parser.chunk_size = 10


def test_eight_threads_share_a_parser():
    parser = Parser(main_content=True, exclude=".linenos", extract_links=True, heading_context=True)
    pages = [path.read_bytes() for path in sorted(SAMPLES.glob("*.html"))] * 8

    def parse(page):
        return list(parser.parse(page[at : at + 64] for at in range(0, len(page), 64)))

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(parse, pages)) == list(map(parse, pages))
    finally:
        sys.setswitchinterval(interval)


def test_importing_loads_no_optional_library():
    script = "import sys, ragparse; list(ragparse.Parser().parse('<p>a')); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-P", "-c", script], capture_output=True, text=True).stdout.split()
    assert "ragparse" in loaded
    assert set(loaded).isdisjoint("ada_url cssselect fastapi lxml nh3 pyromark tiktoken urllib3 xopen yaml".split())


def test_aparse_lets_other_tasks_run_within_one_piece(monkeypatch):
    monkeypatch.setattr("ragparse.pipeline.stream.TURN", -1)
    turns = []

    async def piece():
        yield b"<script>" + b"x" * 500_000

    async def count_turns():
        while True:
            turns.append(await asyncio.sleep(0))

    async def main():
        counting = asyncio.create_task(count_turns())
        assert [chunk async for chunk in Parser().aparse(piece())] == []
        counting.cancel()

    asyncio.run(main())
    assert len(turns) > 10


@pytest.mark.parametrize("call", ["parse", "convert", "convert_pieces", "inspect", "parse_many"])
def test_a_wrong_keyword_names_the_call(call):
    with pytest.raises(TypeError, match=rf"^Parser\.{call}\(\) got an unexpected keyword argument 'encodng'"):
        getattr(Parser(), call)("<p>a", encodng="utf-8")


def test_chunks_serialise_inside_other_values_in_a_new_process():
    script = (
        "import ragparse, pydantic; print(pydantic.TypeAdapter(list).dump_json([*ragparse.Parser().parse('<p>a')]))"
    )
    assert (
        '"content":"a"' in subprocess.run([sys.executable, "-P", "-c", script], capture_output=True, text=True).stdout
    )
