import os
import zipfile
from functools import partial

import pytest
from support.archives import page, response

from ragparse import Document, Parser, Plugin

distributed = pytest.importorskip("distributed")


def test_remote_paths_go_through_fsspec():
    import fsspec

    from ragparse.integrations.dask import chunk_bag

    files = {"/site/a.html": page(1), "/site/b/c.warc": response("http://c/", page(2)), "/site/d.css": b"p{}"}
    fsspec.filesystem("memory").pipe(files)
    chunks = chunk_bag("memory://site", base_url="https://e.example").compute(scheduler="synchronous")
    assert [chunk.url for chunk in chunks] == ["https://e.example/a.html", "http://c/"]
    assert len(chunk_bag(["memory://site/*.html", "memory://site/b/c.warc"]).compute(scheduler="synchronous")) == 2


def test_a_remote_zip_and_documents_in_memory():
    import fsspec

    from ragparse.integrations.dask import chunk_bag

    with fsspec.open("memory://exports/a.zip", "wb") as file, zipfile.ZipFile(file, "w") as archive:
        archive.writestr("b.md", "One")
    chunks = chunk_bag(["memory://exports/a.zip", Document("Two", title="T")]).compute(scheduler="synchronous")
    assert [(chunk.content, chunk.metadata.title) for chunk in chunks] == [("One", None), ("Two", "T")]


def test_a_worker_is_killed_mid_run(tmp_path):
    from ragparse.integrations.dask import chunk_bag

    def die_once(marker, text):
        if text == "Page 7" and not marker.exists():
            marker.touch()
            os.kill(os.getpid(), 9)
        return text

    for n in range(16):
        (tmp_path / f"{n:02}.html").write_bytes(page(n))
    parser = Parser(plugins=[Plugin("die", text=partial(die_once, tmp_path / ".died"))])
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster, distributed.Client(cluster):
        chunks = chunk_bag(tmp_path, parser, partition_size=100).compute()
    assert (tmp_path / ".died").exists()
    assert chunks == list(Parser().parse_many(tmp_path))


@pytest.mark.parametrize("sources", [["a.html", "b/a.html"], ["[ab]*"], [""], ["**/*.warc"]])
@pytest.mark.parametrize("store", ["", "file://", "memory://", "zip://"])
def test_the_chunks_are_those_of_parse_many(tmp_path, sources, store):
    import fsspec

    from ragparse.integrations.dask import chunk_bag

    files = dict.fromkeys(["a.html", "b/a.html", ".git/a.html"], page(1))
    files |= dict.fromkeys(["b/c.warc", "d.warc", "e.warc"], response("http://c/", page(2)))
    folder = tmp_path / "site"
    with zipfile.ZipFile(tmp_path / "site.zip", "w") as archive:
        for name, data in files.items():
            fsspec.filesystem("file", auto_mkdir=True).pipe(f"{folder}/{name}", data)
            fsspec.filesystem("memory").pipe(f"{folder}/{name}", data)
            archive.writestr(name, data)
    paths = [f"{folder}/{source}" for source in sources]
    remote = (
        [f"zip://{source}::{folder}.zip" for source in sources] if store == "zip://" else [store + p for p in paths]
    )
    found = chunk_bag(remote, base_url="https://e.example", partition_size=1).compute(scheduler="synchronous")
    expected = list(Parser().parse_many(paths, base_url="https://e.example"))
    assert [chunk.url for chunk in found] == [chunk.url for chunk in expected]
    assert len({chunk.id for chunk in found}) == len(expected) > 1
    # The ids of a repeated URL depend on its archive's name.
    assert found == expected or store in ("memory://", "zip://")
