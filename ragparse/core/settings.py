"""A parser's options in the form that the hot stages read: worked out once, as plain fields."""

from typing import TYPE_CHECKING

from ragparse.core import limits

if TYPE_CHECKING:
    from ragparse.options import Options


class Settings:
    def __init__(self, options: "Options", inspecting: bool = False) -> None:
        style = options.style
        self.inspecting = inspecting
        self.markdown = options.output == "markdown" and not inspecting
        self.inline_links = options.links == "inline" and not inspecting
        self.lists_links = options.extract_links or inspecting
        self.keeps_scripts = not options.clean_scripts
        self.keeps_styles = not options.clean_styles
        self.drops_hidden = options.drop_hidden

        self.infers_headings = options.infer_headings
        self.escapes = self.markdown and style.escape == "smart"
        self.emphasis = ord(style.emphasis)
        self.strong = ord(style.strong[0])
        self.bullet = ord(style.bullet)
        self.fence = ord(style.fence[0])
        self.rule = style.rule.encode()
        self.setext = style.headings == "setext"
        self.keeps_empty_links = style.empty_links == "keep"
        self.strikethrough = style.strikethrough
        self.tables = style.tables or inspecting
        self.records = inspecting or (options.table_format or ("grid" if self.markdown else "records")) == "records"
        self.mirrors_spans = style.spanned_cells == "mirror"
        self.promotes_header = style.promote_header

        self.chunk_size = options.chunk_size
        self.overlap = options.overlap
        self.heading_context = options.heading_context
        self.split_levels = sum(1 << level for level in set(options.split_levels))  # a bit for each heading level
        # An emphasis of more characters than this would not fit in a chunk. A token has about four.
        self.longest_emphasis = options.chunk_size * (1 if options.tokenizer is None else 4)
        # The chunker must see whole any code block that fits in a chunk.
        self.code_window = max(limits.CODE_WINDOW, min(options.chunk_size * 8, 32 * limits.CODE_WINDOW))
