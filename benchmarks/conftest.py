"""Each group is timed in one run. The summary gives MB/s, and speed relative to the group's first entry.

pytest benchmarks [--pages FOLDER] [--markdown FOLDER] [--benchmark-json FILE]
"""

import gzip
from itertools import groupby
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "samples"
RESULTS = []


def pytest_addoption(parser):
    parser.addoption("--pages", type=Path, default=SAMPLES, help="a folder of .html or .html.gz files")
    parser.addoption("--markdown", type=Path, default=SAMPLES, help="a folder of .md or .mdx files")


def read_folder(folder, pattern):
    paths = sorted(path for path in folder.rglob(pattern) if path.is_file())
    return [gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes() for path in paths]


@pytest.fixture(scope="session")
def pages(request):
    return read_folder(request.config.option.pages, "*.html*")


@pytest.fixture(scope="session")
def markdown_files(request):
    return read_folder(request.config.option.markdown, "*.md*")


@pytest.fixture
def measure(benchmark):
    """Time a function over each input. A group's first entry is the one that the others are compared with."""

    def run(group, name, function, inputs, size=None):
        def each():
            for item in inputs:
                function(item)

        size = size or sum(map(len, inputs))
        benchmark.group, benchmark.extra_info = group, {"name": name, "bytes": size}
        benchmark.pedantic(each, rounds=max(3, min(100, 200_000_000 // size) // 2), warmup_rounds=1)
        RESULTS.append((group, name, size, benchmark.stats.stats.min, len(inputs)))

    return run


def pytest_terminal_summary(terminalreporter):
    for group, results in groupby(RESULTS, lambda result: result[0]):
        terminalreporter.section(group)
        results = list(results)
        for _, name, size, seconds, count in results:
            speed, ratio = size / seconds, size / seconds / (results[0][2] / results[0][3])
            terminalreporter.line(f"{name:44}{speed / 1e6:8.1f} MB/s{ratio:8.2f}x{seconds / count * 1e6:12.1f} µs each")
