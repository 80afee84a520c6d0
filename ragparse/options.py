"""Every option, with its default and its meaning. The command line and the service take theirs from here."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self, TypeVar, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    InstanceOf,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic.fields import FieldInfo

from ragparse.plugins import Plugin, Rule

_Item = TypeVar("_Item")
_Listed = Annotated[Sequence[_Item], AfterValidator(tuple)]


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Style(_Strict):
    """How the Markdown is spelled."""

    emphasis: Literal["*", "_"] = Field(default="*", description="the delimiter of emphasis")
    strong: Literal["**", "__"] = Field(default="**", description="the delimiter of strong emphasis")
    bullet: Literal["-", "*", "+"] = Field(default="-", description="the marker of a list item")
    rule: str = Field(default="---", description="a horizontal rule: three or more of -, * or _")
    fence: Literal["```", "~~~"] = Field(default="```", description="the fence of a code block")
    headings: Literal["atx", "setext"] = Field(default="atx", description="# marks, or underlines for levels 1 and 2")
    escape: Literal["smart", "off"] = Field(
        default="smart", description="whether text that looks like Markdown is escaped"
    )
    empty_links: Literal["skip", "keep"] = Field(default="skip", description="what becomes of a link with no text")
    tables: bool = Field(default=True, description="write tables; if off, each cell is a paragraph")
    strikethrough: bool = Field(default=True, description="write ~~strikethrough~~; if off, its text stays")
    spanned_cells: Literal["empty", "mirror"] = Field(default="empty", description="what the cells under a span hold")
    promote_header: bool = Field(default=False, description="make the first row the header of a table that has none")

    @field_validator("rule")
    @classmethod
    def _check_rule(cls, rule: str) -> str:
        if not re.fullmatch(r"([-*_])( *\1){2,79}", rule):
            raise ValueError("a rule is three or more of one of -, * and _, such as '---' or '* * *'")
        return rule


class Options(_Strict):
    chunk_size: int = Field(default=500, ge=1, le=100_000_000, description="the largest chunk, in characters or tokens")
    overlap: int = Field(
        default_factory=lambda options: options.get("chunk_size", 0) // 10,
        ge=0,
        description="the most that a chunk repeats of the one before (default: a tenth of the size)",
    )
    tokenizer: Any = Field(default=None, description="count tokens, with this tiktoken encoding or model")
    heading_context: bool = Field(default=False, description="start each chunk with its heading path")
    split_levels: _Listed[Annotated[int, Field(ge=1, le=6)]] = Field(
        default=(1, 2), description="the heading levels that always start a chunk"
    )
    extract_links: bool = Field(default=False, description="list each chunk's links and images in its metadata")

    output: Literal["markdown", "text"] = Field(default="markdown", description="Markdown, or plain text")
    links: Literal["text", "inline"] = Field(default="text", description="keep only a link's text, or its URL too")
    table_format: Literal["grid", "records"] | None = Field(
        default=None, description="tables as grids, or rows as 'header: value' pairs (default: records for text)"
    )
    infer_headings: bool = Field(
        default=True, description="find the headings that have no heading tag, such as a bold line or 'Item 1A.'"
    )
    style: Style = Field(default_factory=Style)

    clean_scripts: bool = Field(default=True, description="drop scripts; if off, keep them as code")
    clean_styles: bool = Field(default=True, description="drop style sheets; if off, keep them as code")
    main_content: bool = Field(default=False, description="drop menus, ads, banners, footers and other boilerplate")
    drop_hidden: bool = Field(default=False, description="drop hidden, display:none and aria-hidden elements")
    include: str | None = Field(default=None, description="keep only what this CSS selector matches")
    exclude: str | None = Field(default=None, description="drop what this CSS selector matches")
    rules: _Listed[InstanceOf[Rule]] = ()
    plugins: _Listed[InstanceOf[Plugin]] = ()
    repair: bool = Field(
        default=False, description="build a browser's tree first, with html5-parser; holds the page in memory"
    )

    @field_validator("include", "exclude", mode="before")
    @classmethod
    def _join_selectors(cls, selectors: Any) -> Any:
        return ", ".join(map(str, selectors)) or None if isinstance(selectors, list | tuple) else selectors

    @field_validator("split_levels", mode="before")
    @classmethod
    def _split_levels(cls, levels: Any) -> Any:
        if isinstance(levels, str):
            return levels.replace(",", " ").split()
        return sorted(levels) if isinstance(levels, set | frozenset | range) else levels

    @field_validator("plugins")
    @classmethod
    def _check_plugin_names(cls, plugins: Sequence[Plugin]) -> Sequence[Plugin]:
        names = [plugin.name for plugin in plugins]
        for name in names:
            if names.count(name) > 1:
                raise ValueError(f"two plugins are named {name!r}")
        return plugins

    @model_validator(mode="after")
    def _check_overlap(self) -> Self:
        if self.overlap >= self.chunk_size:
            raise ValueError(f"overlap ({self.overlap}) must be less than chunk_size ({self.chunk_size})")
        return self


# The options that text can give, with the style's beside the rest: the flags of the command and the service's query.
FLAT_FIELDS = {
    name: field
    for name, field in (Options.model_fields | Style.model_fields).items()
    if name not in ("style", "rules", "plugins")
}
CHUNKING = ("chunk_size", "overlap", "tokenizer", "heading_context", "split_levels", "extract_links")


def from_flat(values: dict[str, Any]) -> dict[str, Any]:
    """The arguments of a `Parser`, from flat values of which None means "not given"."""
    given = {name: value for name, value in values.items() if value is not None}
    style = {name: given.pop(name) for name in Style.model_fields if name in given}
    return given | {"style": style} if style else given


def choices_of(field: FieldInfo) -> tuple[str, ...]:
    kinds = [field.annotation, *get_args(field.annotation)]
    return next((get_args(kind) for kind in kinds if get_origin(kind) is Literal), ())


def explain(error: ValidationError) -> str:
    """What is wrong with some options, on one line."""
    problems = [
        ": ".join([*map(str, problem["loc"][-1:]), problem["msg"].removeprefix("Value error, ")])
        for problem in error.errors()
        if problem["type"] != "default_factory_not_called"
    ]
    return "; ".join(problems)
