"""Whole processes on large inputs: a WARC crawl, many small files, one giant file, the service and start-up.

    python benchmarks/scale.py PAGES_FOLDER MARKDOWN_FOLDER [--megabytes 1000] [--only crawl]

The inputs are built from the two folders, in a temporary one.
"""

import argparse
import gzip
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from collections import deque
from itertools import cycle
from multiprocessing import Pool
from pathlib import Path

from conftest import read_folder
from isal import igzip

from ragparse import Parser

RAGPARSE = [sys.executable, "-P", "-m", "ragparse"]
# Linux counts a parent's memory in its child's peak, so commands are started from a small process.
LAUNCHER = """import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"""
SHARES = """import os, sys
from ragparse.command import main
main(sys.argv[1:])
user, system, workers_user, workers_system, _ = os.times()
print(f"the parent has {(user + system) / (user + system + workers_user + workers_system):.1%} of the CPU time",
      f"(user {user:.2f} s, system {system:.2f} s)")"""


def run(label, size, *command):
    """Print and return the seconds that a command takes, with the peak memory of its largest process."""
    output = subprocess.run(
        [sys.executable, "-c", LAUNCHER, *map(str, command)], capture_output=True, check=True
    ).stdout
    seconds, megabytes = map(float, output.split())
    print(f"{label:52}{seconds:7.2f} s{size / seconds / 1e6:7.0f} MB/s{megabytes:6.0f} MB peak", flush=True)
    return seconds


def fill(path, parts, size):
    with open(path, "wb") as file:
        for part in cycle(parts):
            if file.tell() >= size:
                return file.tell()
            file.write(part)


def write_warc(path, pages, size):
    """A gzip member for each record, as crawlers write. `size` counts the pages before compression."""
    written = 0
    with open(path, "wb") as file:
        for number, page in enumerate(cycle(pages)):
            if written >= size:
                return written
            block = b"HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n\r\n" + page
            head = f"WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: https://site.example/{number}\r\n"
            head += f"Content-Type: application/http; msgtype=response\r\nContent-Length: {len(block)}\r\n\r\n"
            file.write(gzip.compress(head.encode() + block + b"\r\n\r\n", 6))
            written += len(page)


def peer_lines(record):
    import turbohtml
    from langchain_text_splitters import RecursiveCharacterTextSplitter

    url, page = record
    tree, lines = turbohtml.parse(page.decode(errors="replace")), []
    title = found[1].decode(errors="replace") if (found := re.search(rb"<title[^>]*>([^<]*)", page)) else None
    splitter = RecursiveCharacterTextSplitter(chunk_size=500, chunk_overlap=50, add_start_index=True)
    for position, piece in enumerate(splitter.create_documents([tree.to_markdown()])):
        text, start = piece.page_content, piece.metadata["start_index"]
        metadata = {"type": "html", "position": position, "source": url, "title": title, "headings": [], "url": url}
        metadata |= {"anchor": None, "start": start, "end": start + len(text), "overlap": 0, "page": {"title": title}}
        id = str(uuid.uuid5(uuid.NAMESPACE_URL, f"{url}{position}{text}"))
        lines.append(json.dumps({"id": id, "content": text, "metadata": metadata}) + "\n")
    return "".join(lines)


def peer(warc, output, workers):
    from fastwarc.warc import ArchiveIterator

    with open(warc, "rb") as source, open(output, "w") as file, Pool(int(workers)) as pool:
        records = ((record.headers["WARC-Target-URI"], record.reader.read()) for record in ArchiveIterator(source))
        file.writelines(map(peer_lines, records) if workers == "1" else pool.imap(peer_lines, records, 8))


def crawl(folder, pages, markdown, size):
    warc, output = folder / "crawl.warc.gz", folder / "chunks.jsonl"
    small = write_warc(warc, pages, size // 10)
    for workers in (1, 2):
        run(f"a tenth of the WARC, {workers} worker(s)", small, *RAGPARSE, "chunk", warc, "-o", output, "-j", workers)
    size = write_warc(warc, pages, size)
    ours, theirs = {}, {}
    for workers in (1, 2):
        output.unlink()
        ours[workers] = run(f"WARC, {workers} worker(s)", size, *RAGPARSE, "chunk", warc, "-o", output, "-j", workers)
        output.unlink()
        label = f"fastwarc + turbohtml + LangChain, {workers} worker(s)"
        theirs[workers] = run(label, size, sys.executable, __file__, "--peer", warc, output, workers)
    output.unlink()
    subprocess.run([sys.executable, "-P", "-c", SHARES, "chunk", warc, "-q", "-o", output, "-j", "2"], check=True)
    start, parser = time.perf_counter(), Parser()
    with igzip.open(warc) as file:
        while file.read(1 << 17):
            pass
    inflating, start = time.perf_counter() - start, time.perf_counter()
    for page in pages:
        deque(parser.parse(page, encoding="utf-8"), 0)
    parsing = (time.perf_counter() - start) * size / sum(map(len, pages))
    print(
        f"decompression {inflating:.2f} s + parse {parsing:.2f} s: one worker has {(inflating + parsing) / ours[1]:.0%}"
    )
    print(
        f"two workers: {ours[1] / ours[2]:.2f}x one; against the peers:", *(f"{theirs[n] / ours[n]:.1f}x" for n in ours)
    )


def small_files(folder, pages, markdown, size):
    page, made = (Path(__file__).parents[1] / "samples/chinese.html").read_bytes(), 0
    for count in (size // 100_000, size // 10_000):
        for number in range(made, made := count):
            path = folder / "site" / f"{number // 1000:03}" / f"{number:06}.html"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(page)
        run(f"{count:,} small files", count * len(page), *RAGPARSE, "chunk", folder / "site", "-o", folder / "c.jsonl")


def giant_files(folder, pages, markdown, size):
    # One page's unclosed element must not hide the pages after it.
    pages = [page + b"</textarea></template></select>" for page in pages]
    bodies = [b"\n\n" + (file.split(b"---\n", 2)[2] if file.startswith(b"---\n") else file) for file in markdown]
    for name, parts, largest in [("giant.html", pages, size), ("giant.md", bodies, size // 2)]:
        for wanted in (1, largest // 10, largest):
            written = fill(folder / name, parts, wanted)
            run(f"{name}, {written / 1e6:.1f} MB", written, *RAGPARSE, "chunk", folder / name)
        (folder / name).unlink()


def service(folder, pages, markdown, size):
    body = folder / "body.html"
    size = fill(body, [page + b"</textarea></template></select>" for page in pages], size // 2)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([*RAGPARSE, "serve", "--port", str(port)], stdout=subprocess.DEVNULL, stderr=-1) as server:
        while b"running on" not in server.stderr.readline() and server.poll() is None:
            pass

        def peak():
            return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.pid}/status").read_text())[1]) / 1024

        before, command = peak(), run("ragparse chunk", size, *RAGPARSE, "chunk", body)
        url = f"http://127.0.0.1:{port}/api/chunks"
        served = run("curl to the service", size, "curl", "-sS", "-X", "POST", "-T", body, url, "-o", os.devnull)
        print(f"the service has {command / served:.0%} of the command's speed, and grew by {peak() - before:.0f} MB")
        server.terminate()


def start_up(folder, pages, markdown, size):
    program = """import pydantic, time
pydantic.create_model("Model", field=(int, 0))
start = time.perf_counter()
import ragparse
print(time.perf_counter() - start)"""
    best = min(float(subprocess.check_output([sys.executable, "-P", "-c", program])) for _ in range(10))
    print(f"import ragparse, after a pydantic model is defined: {best * 1000:.1f} ms")


def main():
    parts = {part.__name__: part for part in (crawl, small_files, giant_files, service, start_up)}
    line = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    line.add_argument("pages", type=Path)
    line.add_argument("markdown", type=Path)
    line.add_argument("--megabytes", type=int, default=1000)
    line.add_argument("--only", choices=parts, action="append")
    given = line.parse_args()
    pages, markdown = read_folder(given.pages, "*.html*"), read_folder(given.markdown, "*.md*")
    for name in given.only or parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Path(folder), pages, markdown, given.megabytes * 1_000_000)


if __name__ == "__main__":
    peer(*sys.argv[2:]) if sys.argv[1:2] == ["--peer"] else main()
