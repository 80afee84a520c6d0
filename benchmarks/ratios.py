"""The headline ratios in one command. It exits with 1 if any has fallen below what this release reaches.

    python benchmarks/ratios.py web=FOLDER python=FOLDER postgres=FOLDER filings=FOLDER

Any of the corpora may be left out. docs/performance.md says what they are.
"""

import sys
import time
from pathlib import Path

from conftest import read_folder
from test_peers import chunker, turbo

import ragparse

ROUNDS = 5
JOBS = {"chunks": chunker(), "Markdown": ragparse.to_markdown, "main content": chunker(main_content=True)}
# As multiples of turbohtml's speed, in the order of JOBS. They are a tenth under the measured ones, for noise.
FLOORS = {
    "web": (1.61, 1.93, 1.04),
    "python": (1.06, 1.3, 0.66),
    "postgres": (0.74, 1.03, 0.46),
    "filings": (1.02, 1.31, 0.76),
}


def seconds(job, pages):
    start = time.perf_counter()
    for page in pages:
        job(page)
    return time.perf_counter() - start


def main():
    corpora = dict(argument.partition("=")[::2] for argument in sys.argv[1:])
    if not corpora or not corpora.keys() <= FLOORS.keys():
        sys.exit(__doc__)
    holds = True
    for corpus, folder in corpora.items():
        pages = read_folder(Path(folder), "*.html*")
        rounds = [[seconds(job, pages) for job in (turbo, *JOBS.values())] for _ in range(ROUNDS)]
        peer, *ours = map(min, zip(*rounds, strict=True))
        for name, best, floor in zip(JOBS, ours, FLOORS[corpus], strict=True):
            speed, verdict = sum(map(len, pages)) / best / 1e6, "" if peer / best >= floor else f"  BELOW {floor}"
            print(f"{corpus:10}{name:14}{speed:6.0f} MB/s{peer / best:6.2f}x turbohtml{verdict}", flush=True)
            holds &= not verdict
    return int(not holds)


if __name__ == "__main__":
    sys.exit(main())
