"""A formula, once. KaTeX, MathJax and MediaWiki give each several times over; the best form is kept."""

import re

from ragparse import limits
from ragparse.html import attributes, tags
from ragparse.html.tag import Tag
from ragparse.writer import mathml, roles, spans
from ragparse.writer.captures import Capture
from ragparse.writer.flow import Flow

_TOKENS = frozenset(["mi", "mn", "mo", "ms", "mtext"])
_COMMENT = re.compile(r"(?<!\\)%.*")
# What an element costs of the formula's size limit.
_ELEMENT_SIZE = 4


class Formula(Capture):
    def __init__(self, tag: Tag) -> None:
        super().__init__(limits.FORMULA_SIZE)
        self.is_source = tag.id == tags.SCRIPT
        self.display = False
        self.annotation = self.alternative = self.converted = ""
        # The open MathML elements: name, the TeX of each child, and where its own text starts.
        self.nodes: list[tuple[str, list[str], int]] = []
        self.open(tag, 0)

    def open(self, tag: Tag, depth: int) -> int:
        self.room -= _ELEMENT_SIZE
        self.display |= (
            tag.equals(attributes.DISPLAY, b"block")
            or tag.equals(attributes.DISPLAY, b"true")
            or tag.contains(attributes.TYPE, b"mode=display")
            or tag.contains(attributes.CLASS, b"-display")
            or tag.contains(attributes.CLASS, b"_display")
        )
        if not self.alternative:
            self.alternative = tag.string(attributes.ALTTEXT if tag.id == tags.MATH else attributes.ALT)
        if tag.id == tags.STYLE or (tag.id == tags.SCRIPT and depth):
            return roles.SKIP
        if not self.nodes and tag.id != tags.MATH:
            return roles.NONE
        is_tex = tag.id == tags.ANNOTATION and tag.contains(attributes.ENCODING, b"tex")
        self.nodes.append(("tex" if is_tex else tag.name(), [], self.content.size))
        return roles.CAPTURED

    def close(self, role: int, depth: int) -> None:
        name, children, start = self.nodes.pop()
        if name == "tex":
            self.annotation, result = self.content.decode(start, self.content.size), ""
        elif name in _TOKENS or (name == "math" and not children):
            result = mathml.token(name, self.content.decode(start, self.content.size))
        else:
            result = mathml.element(name, children)
        if self.nodes:
            self.nodes[-1][1].append(result)
        else:
            self.converted += result

    def write(self, flow: Flow) -> None:
        while self.nodes:
            self.close(roles.CAPTURED, 0)
        tex = (self.string() if self.is_source else self.annotation or self.alternative or self.converted).strip()
        if not tex or self.room < 0:
            flow.string(self.string())
        elif self.display:
            flow.display_formula(_bare(tex))
        else:
            flow.leaf(spans.MATH, _bare(tex))


def _bare(tex: str) -> str:
    """TeX without MediaWiki's wrapper, and without comments, which on one line would swallow what follows."""
    for wrapper in (r"{\displaystyle ", r"{\textstyle "):
        if tex.startswith(wrapper) and tex.endswith("}"):
            tex = tex[len(wrapper) : -1]
    tex = tex.removeprefix("% <![CDATA[").removesuffix("%]]>")
    lines = tex.split("\n")
    return " ".join([*(_COMMENT.sub("", line) for line in lines[:-1]), lines[-1]]).strip()
