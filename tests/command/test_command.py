import json
import os
import subprocess

import pytest
from support.command import RAGPARSE, records, run
from support.data import SAMPLES

import ragparse
from ragparse import Parser

DOCS = SAMPLES / "docs.html"


def test_chunk_gives_the_librarys_chunks_from_a_file_or_a_pipe():
    parser = Parser(chunk_size=200, exclude="nav, footer", split_levels=[1], style={"bullet": "+", "tables": False})
    flags = "--chunk-size 200 --exclude nav --exclude footer --split-levels 1 --bullet + --no-tables".split()
    assert records(run("chunk", DOCS, *flags).stdout) == [chunk.model_dump() for chunk in parser.parse(DOCS)]
    piped = run("chunk", "-", *flags, input=DOCS.read_bytes())
    assert (records(piped.stdout), piped.stderr) == (
        [chunk.model_dump() for chunk in parser.parse(DOCS.read_bytes())],
        b"",
    )


@pytest.mark.parametrize("command", ["chunk", "convert"])
def test_output_streams_and_a_closed_pipe_is_quiet(command):
    with subprocess.Popen([*RAGPARSE, command], stdin=-1, stdout=-1, stderr=-1, bufsize=0) as process:
        process.stdin.write(b"<p>Some words here.</p>" * 100)
        assert b"Some words" in process.stdout.readline()
        process.stdout.close()
        process.stdin.write(b"<p>More words here.</p>" * 100)
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_output_is_utf8_in_any_locale():
    environment = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    output = run("convert", SAMPLES / "chinese.html", env=environment).stdout.decode()
    assert output == Parser().convert(SAMPLES / "chinese.html") + "\n"


@pytest.mark.parametrize("command", ["chunk", "convert", "inspect", "show"])
@pytest.mark.parametrize(("name", "cause"), [("a.pdf", "PDF"), ("missing.html", "No such file")])
def test_a_failure_is_one_line(tmp_path, command, name, cause):
    (tmp_path / "a.pdf").write_bytes(b"%PDF-1.4")
    result = run(command, tmp_path / name)
    [line] = result.stderr.decode().splitlines()
    assert (result.returncode, name in line, cause in line) == (1, True, True)


def test_a_bad_option_is_one_line():
    result = run("chunk", DOCS, "--overlap", 900)
    assert (result.returncode, result.stderr) == (2, b"ragparse: overlap (900) must be less than chunk_size (500)\n")


def test_version_names_the_build():
    assert run("--version").stdout.decode() in [
        f"ragparse {ragparse.__version__} ({b})\n" for b in ("compiled", "interpreted")
    ]


def test_convert_fills_a_folder_and_overwrites_only_if_told(tmp_path):
    assert run("convert", SAMPLES / "*.html", "-o", tmp_path).returncode == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["chinese.md", "docs.md", "news.md"]
    (tmp_path / "docs.md").write_text("mine")
    refused = run("convert", DOCS, "--output-dir", tmp_path)
    assert (refused.returncode, b"--overwrite" in refused.stderr, (tmp_path / "docs.md").read_text()) == (
        1,
        True,
        "mine",
    )
    run("convert", DOCS, "--output-dir", tmp_path, "--overwrite")
    assert (tmp_path / "docs.md").read_text("utf-8") == Parser().convert(DOCS) + "\n"


def test_inspect():
    assert json.loads(run("inspect", DOCS).stdout) == Parser().inspect(DOCS).model_dump()


def test_show_marks_paths_overlap_and_what_was_dropped():
    plain = run("show", DOCS, "--main-content").stdout.decode()
    assert all(
        part in plain for part in ["Configuring retries > Backoff", "overlap 44", "«with the job", "┆ Installation"]
    )
    assert "\x1b" not in plain
    assert "\x1b[33mwith the job" in run("show", DOCS, "--color", "always").stdout.decode()


def test_jsonl_is_recognised_on_a_pipe():
    assert records(run("chunk", input=b'{"html": "<h1>A</h1>"}\n').stdout)[0]["content"] == "# A"
