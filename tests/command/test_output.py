import json
import os
import pty
import resource
import signal
import subprocess
import sys
import termios
import time
from contextlib import suppress
from functools import partial

import pytest
from support.archives import page, response
from support.command import RAGPARSE, records, run
from support.data import ROOT, SAMPLES
from xopen import xopen

from ragparse import Chunk

# The real command, with a checkpoint after each document, killed outright before its n-th write or rename.
KILLED = """
import os, signal, sys
from pathlib import Path
from ragparse.command import main
from ragparse.crawl import output

output.CHECKPOINT_SECONDS, left = 0, int(sys.argv.pop(1))
def counted(function):
    def call(*arguments):
        global left
        if (left := left - 1) < 0:
            os.kill(os.getpid(), signal.SIGKILL)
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
    assert subprocess.run(command, capture_output=True, timeout=60).returncode == -signal.SIGKILL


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


def test_a_full_disk_leaves_no_finished_file(tmp_path):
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


def test_a_terminal_gets_a_progress_bar(warc):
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
        row["metadata"]["page"] = json.loads(row["metadata"]["page"])
    assert rows == records(run("chunk", SAMPLES, "--extract-links").stdout)


def test_files_of_format_1_still_open():
    from ragparse.crawl.output import Checkpoint

    stored = ROOT / "tests/command/format-1"
    for line in (stored / "chunks.jsonl").read_bytes().splitlines():
        assert Chunk.model_validate_json(line).model_dump(exclude_unset=True) == json.loads(line)
    assert Checkpoint.model_validate_json((stored / "chunks.jsonl.resume").read_bytes()).tally.outcomes > 0
