"""The samples, and the public test data that may lie beside the checkout."""

import gzip
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "samples"


def shared(name):
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"../shared/{name} is absent; docs/testing.md says where it comes from")
    return path


def pages(folder, every):
    return [gzip.decompress(path.read_bytes()) for path in sorted(shared(f"data/{folder}").glob("*.html.gz"))[::every]]
