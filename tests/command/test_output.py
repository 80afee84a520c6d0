import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial

import pytest
from support.archives import page, response
from support.command import RAGPARSE, needs_posix, records, run
from support.data import ROOT, SAMPLES
from xopen import xopen

from ragparse import Chunk

# The real command, with a checkpoint after each document, killed outright before its n-th write or rename.
KILLED = """
import os, sys
from pathlib import Path
from ragparse.command import main
from ragparse.crawl import output

output.CHECKPOINT_SECONDS, left = 0, int(sys.argv.pop(1))
def counted(function):
    def call(*arguments):
        global left
        if (left := left - 1) < 0:
            os.kill(os.getpid(), 9)
        return function(*arguments)
    return call
output.OutputFile.write, Path.replace = counted(output.OutputFile.write), counted(Path.replace)
if __name__ == "__main__":
    sys.exit(main())
"""


@pytest.fixture
def warc(tmp_path):
    bodies = [b"%PDF-1.4" if n == 3 else page(n, 300_000) for n in range(12)]
    (tmp_path / "a.warc").write_bytes(b"".join(response(f"http://a/{n % 10}", body) for n, body in enumerate(bodies)))
    return tmp_path / "a.warc"


def kill_at(step, *arguments):
    command = [sys.executable, "-P", "-c", KILLED, str(step), "chunk", *map(str, arguments)]
    assert subprocess.run(command, capture_output=True, timeout=60).returncode in (9, -9)


@pytest.mark.parametrize(
    ("name", "steps"),
    [("c.jsonl", [0]), ("c.jsonl", [2, 5, 4]), ("c.jsonl", [26]), ("c.jsonl.gz", [6, 9]), ("c.jsonl.zst", [13])],
)
def test_a_killed_run_harms_nothing_and_resumes(warc, name, steps):
    output, whole = warc.with_name(name), run("chunk", warc)
    output.write_text("earlier")
    for step in steps:
        kill_at(step, warc, "-o", output, "--resume")
        assert output.read_text() == "earlier"
    resumed = run("chunk", warc, "-o", output, "--resume")
    with xopen(output, "rb", threads=0) as file:
        assert file.read() == whole.stdout
    assert (resumed.returncode, resumed.stderr) == (1, whole.stderr)
    assert b"documents: 11, chunks: 11, skipped: 0, errors: 1" in whole.stderr
    assert sorted(path.name for path in warc.parent.iterdir()) == ["a.warc", name]


def test_resume_refuses_changes(warc):
    output = warc.with_name("c.jsonl")
    kill_at(6, warc, "-o", output)
    assert b"the options" in run("chunk", warc, "-o", output, "--resume", "--chunk-size", 99).stderr
    warc.write_bytes(warc.read_bytes() * 2)
    assert b"the inputs have changed" in run("chunk", warc, "-o", output, "--resume").stderr
    assert not output.exists()


@needs_posix
def test_a_full_disk_leaves_no_finished_file(tmp_path):
    import resource

    output = tmp_path / "c.jsonl"
    full = run(
        "chunk", SAMPLES, "-o", output, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))
    )
    assert (full.returncode, len(full.stderr.splitlines()), output.exists()) == (1, 1, False)
    assert run("chunk", SAMPLES, "-o", output, "--resume").returncode == 0
    assert output.read_bytes() == run("chunk", SAMPLES).stdout


def test_a_run_that_reads_nothing_keeps_the_earlier_file(tmp_path):
    (tmp_path / "c.jsonl").write_text("earlier")
    for source in [tmp_path / "typo", tmp_path]:
        assert run("chunk", source, "-o", tmp_path / "c.jsonl").returncode == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


@needs_posix
def test_ctrl_c_ends_workers_that_are_waiting(site, tmp_path):
    url = site.add("/slow", lambda: [time.sleep(25) or b""])
    command = [*RAGPARSE, "chunk", *[url] * 6, "-j", "2", "-o", tmp_path / "c.jsonl"]
    # A shell's background job, such as this test run may be, hands on an ignored SIGINT.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stderr=-1, start_new_session=True, preexec_fn=listen) as process:
        while len(site.requested) < 2 and process.poll() is None:
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        # Workers hold the same pipe, so it ends only when they have.
        assert (process.communicate(timeout=15)[1], process.returncode) == (b"", 130)


@needs_posix
def test_a_terminal_gets_a_progress_bar(warc):
    import pty
    import termios

    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 100))
    subprocess.run([*RAGPARSE, "chunk", warc, "-o", warc.with_name("c.jsonl")], stderr=terminal)
    os.close(terminal)
    shown = b""
    with open(screen, "rb", 0) as file, suppress(OSError):
        while piece := file.read(4096):
            shown += piece
    assert b"/3.30M" in shown
    assert b"B/s" in shown


def test_parquet(tmp_path):
    parquet = pytest.importorskip("pyarrow.parquet")
    run("chunk", SAMPLES, "--extract-links", "-o", tmp_path / "c.parquet")
    rows = parquet.read_table(tmp_path / "c.parquet").to_pylist()
    for row in rows:
        row["metadata"] |= {name: json.loads(row["metadata"][name]) for name in ("page", "custom")}
    assert rows == records(run("chunk", SAMPLES, "--extract-links").stdout)


def test_files_of_format_1_still_open():
    from ragparse.crawl.output import Checkpoint

    stored = ROOT / "tests/command/format-1"
    for line in (stored / "chunks.jsonl").read_bytes().splitlines():
        assert Chunk.model_validate_json(line).model_dump(exclude_unset=True) == json.loads(line)
    assert Checkpoint.model_validate_json((stored / "chunks.jsonl.resume").read_bytes()).tally.outcomes > 0


def test_resuming_a_run_of_the_first_release_gives_a_whole_file(tmp_path):
    stored, output = ROOT / "tests/command/format-1", tmp_path / "chunks.jsonl"
    shutil.copy(stored / "chunks.jsonl", tmp_path / "chunks.jsonl.partial")
    shutil.copy(stored / "chunks.jsonl.resume", tmp_path)
    resumed = run("chunk", SAMPLES, "-o", output, "--resume")
    assert (resumed.returncode, b"ragparse 0.1.0's" in resumed.stderr) == (0, True)
    assert output.read_bytes() == run("chunk", SAMPLES).stdout


def test_a_second_run_is_kept_out_until_the_first_has_published(tmp_path, monkeypatch):
    pyarrow = pytest.importorskip("pyarrow.parquet")
    from ragparse.command import main
    from ragparse.crawl import parquet

    output, convert, second = tmp_path / "c.parquet", parquet.convert, []

    def convert_beside_another_run(*arguments):
        second.append(run("chunk", SAMPLES / "news.html", "-o", output))
        convert(*arguments)

    monkeypatch.setattr(parquet, "convert", convert_beside_another_run)
    assert main(["chunk", str(SAMPLES), "-o", str(output)]) == 0
    assert b"another run is writing" in second[0].stderr
    assert pyarrow.read_metadata(output).num_rows == len(run("chunk", SAMPLES).stdout.splitlines())


@pytest.mark.parametrize("command", [["chunk"], ["convert", "--overwrite"]])
@needs_posix
def test_a_private_output_stays_private(tmp_path, command):
    (output := tmp_path / "out").touch(0o600)
    assert run(*command, SAMPLES / "news.html", "-o", output).returncode == 0
    assert (output.stat().st_mode & 0o777, b"footbridge" in output.read_bytes()) == (0o600, True)


def test_an_input_in_the_folder_is_not_overwritten_but_earlier_chunks_are(tmp_path):
    (pages := tmp_path / "pages.jsonl").write_text('{"html": "<p>precious"}\n')
    for field in ("html", "forgotten"):
        assert b"both an input and the output" in run("chunk", tmp_path, "-o", pages, "--html-field", field).stderr
    assert [run("chunk", tmp_path, "-o", tmp_path / "c.jsonl").returncode for _ in range(2)] == [0, 0]
    assert [chunk["content"] for chunk in records((tmp_path / "c.jsonl").read_bytes())] == ["precious"]


@needs_posix
def test_convert_takes_the_longest_names_and_spares_its_own_input(tmp_path):
    (tmp_path / f"{'a' * 250}.html").write_text("<p>a")
    (tmp_path / "b.md").write_text("* b")
    (tmp_path / "b.html").write_text("<p>other")
    result = run("convert", tmp_path, "--output-dir", tmp_path, "--overwrite")
    assert (result.returncode, b"both an input" in result.stderr) == (1, True)
    assert [path.read_text() for path in sorted(tmp_path.glob("*.md"))] == ["a\n", "* b"]
