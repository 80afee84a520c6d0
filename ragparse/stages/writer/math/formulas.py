"""Writes each formula once. KaTeX, MathJax and MediaWiki give it in several forms, of which the best is kept."""

from ragparse.core import escaping, limits
from ragparse.core.markup import attributes, tags
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer import roles
from ragparse.stages.writer.capture import Capture
from ragparse.stages.writer.conventions import lookup, meanings
from ragparse.stages.writer.conventions.lookup import Finder
from ragparse.stages.writer.flow import Flow
from ragparse.stages.writer.inline import spans
from ragparse.stages.writer.math import mathml

_TOKENS = frozenset(["mi", "mn", "mo", "ms", "mtext"])
DISPLAY = Finder(meanings.DISPLAY_MATH)
TEX_SOURCES = lookup.attribute_keys(meanings.TEX_SOURCE)
# The attributes of MathML that change what an element means.
_MEANINGFUL = frozenset(["menclose", "mfenced", "mfrac", "mi", "mstyle"])
# Each element counts as this many bytes towards the formula's size limit, so that empty ones cannot pile up.
_ELEMENT_SIZE = 4


class Formula(Capture):
    def __init__(self, tag: Tag) -> None:
        Capture.__init__(self, limits.FORMULA_SIZE)
        self.is_source = tag.id == tags.SCRIPT  # MathJax 2 keeps the TeX as the text of a script
        self.display = False
        # The other sources of TeX, best first: an attribute or annotation, `alttext` or `alt`, and converted MathML.
        self.alternative = self.converted = ""
        self.annotation = _tex_attribute(tag)
        # The open MathML elements: name, attributes, the TeX of each child, and where its own text starts.
        self.nodes: list[tuple[str, dict[str, str], list[str], int]] = []
        self.open(tag, 0)

    def open(self, tag: Tag, depth: int) -> int:
        self.room -= _ELEMENT_SIZE
        self.display |= DISPLAY.find(tag) != 0
        if not self.alternative:
            self.alternative = tag.string(attributes.ALTTEXT if tag.id == tags.MATH else attributes.ALT)
        if tag.id == tags.STYLE or (tag.id == tags.SCRIPT and depth):
            return roles.SKIP
        if not self.nodes and tag.id != tags.MATH:
            return roles.NONE
        is_tex = tag.id == tags.ANNOTATION and tag.contains(attributes.ENCODING, b"tex")
        name = "tex" if is_tex else tag.name()
        self.nodes.append((name, tag.pairs() if name in _MEANINGFUL else {}, [], self.content.size))
        return roles.CAPTURED

    def close(self, role: int, depth: int) -> None:
        name, settings, children, start = self.nodes.pop()
        if name == "tex":
            self.annotation, result = self.content.decode(start, self.content.size), ""
        elif name in _TOKENS or (name == "math" and not children):
            result = mathml.token(name, self.content.decode(start, self.content.size))
        else:
            result = mathml.element(name, settings, children)
        result = mathml.styled(result, settings)
        if self.nodes:
            self.nodes[-1][2].append(result)
        else:
            self.converted += result

    def write(self, flow: Flow) -> None:
        """Write the best TeX found. If there is none, or the formula was too large, write its text as prose."""
        while self.nodes:
            self.close(roles.CAPTURED, 0)
        tex = (self.string() if self.is_source else self.annotation or self.alternative or self.converted).strip()
        if not tex or self.room < 0:
            flow.string(self.string())
        elif self.display:
            flow.display_formula(_bare(tex))
        else:
            flow.leaf(spans.MATH, _bare(tex))


def _tex_attribute(tag: Tag) -> str:
    for key in TEX_SOURCES:
        tex = "" if (value := tag.value_by_key(key)) is None else value.decode(0, value.size)
        # A spreadsheet keeps its own formulas in such attributes.
        if tex not in ("", "true") and not tex.startswith("="):
            return tex
    return ""


def _bare(tex: str) -> str:
    """TeX without MediaWiki's wrapper, and without comments, which on one line would swallow what follows."""
    for wrapper in (r"{\displaystyle ", r"{\textstyle "):
        if tex.startswith(wrapper) and tex.endswith("}"):
            tex = tex[len(wrapper) : -1]
    if tex.startswith(("\\(", "\\[")) and tex.endswith(("\\)", "\\]")):
        tex = tex[2:-2]
    tex = tex.removeprefix("% <![CDATA[").removesuffix("%]]>")
    lines = tex.split("\n")
    return " ".join([*(escaping.TEX_COMMENT.sub("", line) for line in lines[:-1]), lines[-1]]).strip()
