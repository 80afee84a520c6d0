import os
import signal
from functools import partial

import pytest
from support.archives import page, response

from ragparse import Parser, Plugin

distributed = pytest.importorskip("distributed")


def test_remote_paths_go_through_fsspec():
    import fsspec

    from ragparse.integrations.dask import chunk_bag

    files = {"/site/a.html": page(1), "/site/b/c.warc": response("http://c/", page(2)), "/site/d.css": b"p{}"}
    fsspec.filesystem("memory").pipe(files)
    chunks = chunk_bag("memory://site", base_url="https://e.example").compute(scheduler="synchronous")
    assert [chunk.url for chunk in chunks] == ["https://e.example/a.html", "http://c/"]
    assert len(chunk_bag(["memory://site/*.html", "memory://site/b/c.warc"]).compute(scheduler="synchronous")) == 2


def test_a_worker_is_killed_mid_run(tmp_path):
    from ragparse.integrations.dask import chunk_bag

    def die_once(marker, text):
        if text == "Page 7" and not marker.exists():
            marker.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return text

    for n in range(16):
        (tmp_path / f"{n:02}.html").write_bytes(page(n))
    parser = Parser(plugins=[Plugin("die", text=partial(die_once, tmp_path / ".died"))])
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster, distributed.Client(cluster):
        chunks = chunk_bag(tmp_path, parser, partition_size=100).compute()
    assert (tmp_path / ".died").exists()
    assert chunks == list(Parser().parse_many(tmp_path))
