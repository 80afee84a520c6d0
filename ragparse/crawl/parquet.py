"""Chunks as Parquet, with the same nested fields as their JSON. `page` has no fixed fields, so it is JSON text."""

import json
from itertools import islice
from pathlib import Path
from typing import IO, Any

from pydantic_core import from_json

from ragparse.errors import SetupError

ROW_GROUP = 8192


def schema() -> Any:
    try:
        import pyarrow
    except ImportError as error:
        raise SetupError("Parquet output needs pyarrow: pip install 'ragparse[parquet]'") from error
    text, number = pyarrow.string(), pyarrow.int64()
    links = pyarrow.list_(pyarrow.struct({"url": text, "text": text}))
    metadata = {
        "type": text,
        "position": number,
        "source": text,
        "title": text,
        "headings": pyarrow.list_(text),
        "anchor": text,
        "url": text,
        "start": number,
        "end": number,
        "overlap": number,
        "prefix_length": number,
        "tokens": number,
        "links": links,
        "images": links,
        "page": text,
    }
    return pyarrow.schema({"id": text, "content": text, "metadata": pyarrow.struct(metadata)})


def convert(jsonl: Path, output: IO[bytes]) -> None:
    import pyarrow.parquet

    with open(jsonl, "rb") as lines, pyarrow.parquet.ParquetWriter(output, schema(), compression="zstd") as writer:
        while rows := [from_json(line) for line in islice(lines, ROW_GROUP)]:
            for row in rows:
                row["metadata"]["page"] = json.dumps(row["metadata"]["page"], ensure_ascii=False)
            writer.write_table(pyarrow.Table.from_pylist(rows, writer.schema))
