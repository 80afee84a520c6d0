"""What the routes take and give."""

from functools import lru_cache
from typing import Any, Literal

from fastapi import HTTPException
from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model
from pydantic_core import from_json

from ragparse.core.documents import DocumentKeywords
from ragparse.errors import SetupError
from ragparse.models import CodeBlock, Heading, Link
from ragparse.options import FLAT_FIELDS, explain, from_flat
from ragparse.parser import Parser

FormatName: Any = Literal[Parser.formats]
EXAMPLE = "<h1>Tides</h1><p>Twice a day, as <a href='/tables'>the tables</a> say."
# A client sends a list as the same parameter again.
_TYPES: dict[str, Any] = {"tokenizer": str, **dict.fromkeys(["include", "exclude", "split_levels"], list[str])}
_OPTIONS: dict[str, Any] = {
    name: ((_TYPES.get(name) or field.annotation or Any) | None, Field(None, description=field.description))
    for name, field in FLAT_FIELDS.items()
    # Repair holds a whole body in memory.
    if name != "repair"
}
_Options: Any = create_model("Options", __config__=ConfigDict(extra="forbid"), **_OPTIONS)


class OptionsQuery(_Options):  # type: ignore[misc]
    def given(self) -> dict[str, Any]:
        values = {name: value for name in _OPTIONS if (value := getattr(self, name)) is not None}
        return {name: ",".join(value) if isinstance(value, list) else value for name, value in values.items()}

    def parser(self) -> Parser:
        try:
            return _parser(**self.given())
        except ValidationError as error:
            raise HTTPException(422, explain(error)) from None
        except SetupError as error:
            raise HTTPException(422, str(error)) from None


class ChunksQuery(OptionsQuery):
    format: FormatName | None = Field(None, description="by default from the Content-Type or the name, or else HTML")
    name: str | None = Field(None, description="metadata.source")
    url: str | None = Field(None, description="the document's address, to make links absolute and to cite")
    encoding: str | None = Field(None, description="overrides what the body and its Content-Type say")
    title: str | None = Field(None, description="metadata.title, whatever the document says")
    metadata: str | None = Field(None, description="a JSON object, for metadata.custom")
    show_dropped: bool = Field(
        False, description='add a line {"dropped": text, "offset": n} for what main_content drops'
    )

    def keywords(self) -> DocumentKeywords:
        try:
            metadata = None if self.metadata is None else from_json(self.metadata)
        except ValueError as error:
            raise HTTPException(422, f"metadata is not JSON: {error}") from None
        return DocumentKeywords(
            name=self.name,
            url=self.url,
            format=self.format,
            encoding=self.encoding,
            title=self.title,
            metadata=metadata,
        )


@lru_cache(maxsize=32)
def _parser(**values: Any) -> Parser:
    return Parser(**from_flat(values))


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")
    url: str | None = Field(
        None, description="the document's address, to make links absolute", examples=["https://harbour.example/"]
    )


class ContentRequest(_Request):
    content: str = Field(examples=[EXAMPLE])
    format: FormatName = "html"


class FileRequest(_Request):
    path: str = Field(description="under the folder that the service was started with", examples=["index.html"])
    format: FormatName | None = Field(None, description="by default from the file's name", examples=["html"])


class Parsed(BaseModel):
    metadata: dict[str, Any]
    markdown: str
    html: str = Field(description="sanitised")
    text: str
    headings: list[Heading]
    code_blocks: list[CodeBlock]
    links: list[Link]


class Health(BaseModel):
    status: Literal["ok"] = "ok"
    version: str
    compiled: bool
