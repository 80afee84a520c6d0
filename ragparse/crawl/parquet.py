"""Chunks as Parquet, with the same nested fields as their JSON. A dict, such as `page`, is JSON text."""

import json
from itertools import islice
from pathlib import Path
from types import NoneType, UnionType
from typing import IO, Any, get_args, get_origin

from pydantic import BaseModel
from pydantic_core import from_json

from ragparse.errors import SetupError
from ragparse.models import Chunk

ROW_GROUP = 8192


def schema() -> Any:
    try:
        import pyarrow
    except ImportError as error:
        raise SetupError("Parquet output needs pyarrow: pip install 'ragparse[parquet]'") from error
    return pyarrow.schema(_column_type(Chunk))


def _column_type(annotation: Any) -> Any:
    """The Arrow type of a model's field, so that a new field needs no change here."""
    import pyarrow

    if isinstance(annotation, UnionType):
        [annotation] = [kind for kind in get_args(annotation) if kind is not NoneType]
    if get_origin(annotation) is list:
        return pyarrow.list_(_column_type(get_args(annotation)[0]))
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return pyarrow.struct({name: _column_type(field.annotation) for name, field in annotation.model_fields.items()})
    return {int: pyarrow.int64(), float: pyarrow.float64(), bool: pyarrow.bool_()}.get(annotation, pyarrow.string())


def convert(jsonl: Path, output: IO[bytes]) -> None:
    import pyarrow.parquet

    with open(jsonl, "rb") as lines, pyarrow.parquet.ParquetWriter(output, schema(), compression="zstd") as writer:
        while rows := [from_json(line) for line in islice(lines, ROW_GROUP)]:
            for row in rows:
                for name, value in row["metadata"].items():
                    if isinstance(value, dict):
                        row["metadata"][name] = json.dumps(value, ensure_ascii=False)
            writer.write_table(pyarrow.Table.from_pylist(rows, writer.schema))
