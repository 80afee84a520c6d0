"""Makes the public models from parts that are known to be valid, at a fifth of the cost of `model_construct`."""

from typing import Any, TypeVar

from pydantic import BaseModel

from ragparse.core import native
from ragparse.models import Chunk, Link, Metadata

Model = TypeVar("Model", bound=BaseModel)
# Pydantic keeps a set of the fields given to each instance. These hold every field, so instances can share them.
CHUNK_FIELDS, METADATA_FIELDS, LINK_FIELDS = (set(model.model_fields) for model in (Chunk, Metadata, Link))
FIELDS_SET, EXTRA, PRIVATE = (vars(BaseModel)[f"__pydantic_{name}__"] for name in ("fields_set", "extra", "private"))


def _fill(model: type[Model], names: set[str], fields: dict[str, Any]) -> Model:
    instance: Model = native.new_instance(model, fields)
    native.set_slot(FIELDS_SET, instance, names)
    native.set_slot(EXTRA, instance, None)
    native.set_slot(PRIVATE, instance, None)
    return instance


def new_chunk(id: str, content: str, metadata: dict[str, Any]) -> Chunk:
    """`metadata` must have every field, in order. The chunk takes it over."""
    return _fill(
        Chunk, CHUNK_FIELDS, {"id": id, "content": content, "metadata": _fill(Metadata, METADATA_FIELDS, metadata)}
    )


def new_link(url: str, text: str) -> Link:
    return _fill(Link, LINK_FIELDS, {"url": url, "text": text})
