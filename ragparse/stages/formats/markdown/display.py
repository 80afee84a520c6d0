"""Markdown as HTML for a person to look at: highlighted if asked, and sanitised."""

import html
import re

import nh3

from ragparse.errors import SetupError

_CODE = re.compile(r'(<pre><code class="language-([^"]+)">)([^<]*)')
_ALLOWED = {
    **{f"h{level}": {"id"} for level in range(1, 7)},
    **{name: {"class"} for name in ("code", "span", "sup")},
    **{name: {"align", "colspan", "rowspan", "style"} for name in ("td", "th")},
    "a": {"href", "title"},
    "div": {"class", "id"},
    "img": {"alt", "height", "src", "title", "width"},
    "input": {"checked"},
}


def for_display(page: str, sanitize: bool, highlight: bool) -> str:
    if highlight:
        page = _CODE.sub(_highlighted, page)
    if not sanitize:
        return page
    return nh3.clean(
        page,
        tags=nh3.ALLOWED_TAGS | {"input", "tfoot"},
        attributes=nh3.ALLOWED_ATTRIBUTES | _ALLOWED,
        # The only input that Markdown has is a task's box.
        set_tag_attribute_values={"input": {"type": "checkbox", "disabled": ""}},
        filter_style_properties={"text-align"},
    )


def _highlighted(code: re.Match[str]) -> str:
    try:
        from pygments import formatters, highlight, lexers, util
    except ImportError as error:
        raise SetupError("highlighting needs Pygments: pip install 'ragparse[highlight]'") from error
    try:
        lexer = lexers.get_lexer_by_name(code[2], stripnl=False)
    except util.ClassNotFound:
        return code[0]
    return code[1] + highlight(html.unescape(code[3]), lexer, formatters.HtmlFormatter(nowrap=True))
