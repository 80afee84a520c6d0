"""Finishes pyromark's HTML as GitHub would: heading ids, alerts, wiki links, and angle brackets that are only text."""

import html
import re
import unicodedata
from urllib.parse import quote

from ragparse.core import limits

_HEADING = re.compile(r"<h([1-6])>([^\n]*(?:\n(?!<)[^\n]*){0,8}?)</h\1>")
_EXPLICIT_ID = re.compile(r"\s*\{:?\s*(?:\.[\w-]+\s+)*#([^\s{}<>\"]+)[^{}<>]*\}\s*$")
_TAG = re.compile(r"<[^<>]*>")
_NOT_IN_SLUG = re.compile(r"[^\w\- ]")

# These are never placeholders: the tags that pyromark writes, and the capitalised ones that people type.
_CERTAIN = (
    "p|li|code|a|em|strong|pre|ul|ol|h[1-6]|t[dhr]|table|thead|tbody|blockquote|del|span|div|su[bp]|d[dlt]"
    "|br|hr|img|wbr|BR|HR|IMG"
)
_DOUBTFUL_TAG = re.compile(rf"<(?!/?(?:{_CERTAIN})[\s/>])(/?)([A-Za-z][\w.:-]*)([^<>]*)>")
_SWALLOWING = frozenset(
    """audio datalist iframe math noembed noframes plaintext script select style svg template textarea title
        video xmp""".split()
)
_ALERT = re.compile(r"<blockquote>\n<p>\[!([A-Za-z-]+)\][+-]? *([^\n<]*)(\n?)")
_CODE_OR_WIKI_LINK = re.compile(
    r"""<code[ >].*?</code> | <[^<>]*>
    | (?<![\[!]) (!)?  # an embedded note or file
      \[\[ (?=[^\]]{0,256}?[^\W\d]) (?![ ])  # [[1, 2]] and [[ -f x ]] are not links
      ([^\[\]|<>\n]+) (?:\|([^\[\]<>\n]+))? \]\] (?!\])""",
    re.DOTALL | re.VERBOSE,
)
_MATH = re.compile(r'<span class="math math-(inline|display)">([^<]*)</span>')
_FOOTNOTE = re.compile(
    r'<sup class="footnote-reference"><a href="[^"]*">(\d+)</a></sup>'
    r'|<sup class="footnote-definition-label">(\d+)</sup>\n?(<p>)?'
)


class Markup:
    def __init__(self) -> None:
        self._slugs: dict[str, int] = {}

    def finish(self, page: str) -> str:
        page = _keep_bracketed_text(page)
        if "[!" in page:
            page = _ALERT.sub(_alert, page)
        if "[[" in page:
            page = _CODE_OR_WIKI_LINK.sub(_wiki_link, page)
        return _HEADING.sub(self._identify, page)

    def _identify(self, heading: re.Match[str]) -> str:
        level, content = heading.groups()
        if content.endswith("}") and (explicit := _EXPLICIT_ID.search(content, max(len(content) - 300, 0))):
            return f'<h{level} id="{explicit[1]}">{content[: explicit.start()]}</h{level}>'
        text = html.unescape(_TAG.sub("", content[:2048])).strip().lower()
        slug = base = _NOT_IN_SLUG.sub(_keep_mark, text).replace(" ", "-")[:256]
        while slug in self._slugs:
            self._slugs[base] += 1
            slug = f"{base}-{self._slugs[base]}"
        if len(self._slugs) < limits.COUNTED_SLUGS:
            self._slugs[slug] = 0
        return f'<h{level} id="{slug}">{content}</h{level}>' if slug else heading[0]


def _keep_mark(found: re.Match[str]) -> str:
    return found[0] if unicodedata.category(found[0]).startswith("M") else ""


def _keep_bracketed_text(page: str) -> str:
    """`List<String>` and `<your-key>` are text: they have no attributes, and nothing closes them."""
    closed: set[str] | None = None

    def judge(tag: re.Match[str]) -> str:
        nonlocal closed
        if closed is None:
            closed = {found[2] for found in _DOUBTFUL_TAG.finditer(page) if found[1]}
        name, rest = tag[2], tag[3]
        stands_alone = ("=" in rest or rest.endswith("/")) and name.lower() not in _SWALLOWING
        return tag[0] if name in closed or stands_alone else f"&lt;{tag[0][1:-1]}&gt;"

    return _DOUBTFUL_TAG.sub(judge, page)


def _alert(found: re.Match[str]) -> str:
    label = ": ".join(filter(None, [found[1].capitalize(), found[2].strip()]))
    return f"<blockquote>\n<p><strong>{label}</strong>{'<br>' if found[3] else ' '}"


def _wiki_link(found: re.Match[str]) -> str:
    is_embed, target, label = found.groups()
    if target is None:
        return found[0]
    address = quote(html.unescape(target).replace(":", " "), safe="/#")
    return f'<a href="{address}">{target if is_embed or not label else label}</a>'


def for_the_writer(page: str) -> str:
    """Spell code, formulas and footnotes as the writer knows them."""
    page = page.replace("<pre><code", "<pre data-verbatim><code")
    if '"math math-' in page:
        page = _MATH.sub(_formula, page)
    if '"footnote-' in page:
        page = _FOOTNOTE.sub(lambda note: f"[{note[1]}]" if note[1] else f"{note[3] or ''}[{note[2]}] ", page)
    return page


def _formula(found: re.Match[str]) -> str:
    display = ' display="block"' if found[1] == "display" else ""
    return f'<math{display}><annotation encoding="application/x-tex">{found[2]}</annotation></math>'
