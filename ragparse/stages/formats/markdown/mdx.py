"""Takes MDX down to Markdown: imports, exports, comments and component tags go, and what they enclose stays."""

import html
import re
from itertools import islice

from ragparse.core import escaping, limits
from ragparse.core.markup.names import VOID_ELEMENTS
from ragparse.stages.formats.markdown.fences import CODE_SPAN, outside_fences, split_at_fences

_MODULE_LINE = (
    r"""import\s+(?:[\w*{][\w\s,{}*$]{0,2000}?\bfrom\s*)?["'][^"'\n]+["']"""
    r"|export\s+(?:default\s+(?:function|class|async|[({]|\w+;?[ \t]*(?:\n|\Z))"
    r"|(?:const|let|var)\s+[\w{\[][^\n=]{0,200}=|(?:async\s+)?function\s*\w*\s*\(|class\s+[A-Z]\w*\s+(?:\{|extends)|[{*])"
)
_SIGN_OF_MDX = re.compile(rf"\n(?:{_MODULE_LINE}|#.*\{{/\*|\{{/\*| {{0,3}}<(?P<name>[A-Z]\w*[a-z][\w.]*)[\s/>])")
# Each branch starts with a literal, which lets the search skip plain text quickly.
_CANDIDATE = re.compile(r"`|\\|<|\{|\n(?=import|export)")
_LITERAL = re.compile(rf"{CODE_SPAN}|`+|\\.|<!--.*?-->", re.DOTALL)
_MODULE = re.compile(rf"\n(?:{_MODULE_LINE})")
_TAG_NAME = re.compile(r"<(/?)([A-Za-z][\w.-]*(?=[\s/>])|(?=>))")
_ATTRIBUTE = re.compile(r"""\s*(?:([\w:.-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(?=\{)|[^\s"'<>{]+))?|(?=\{))""")
_TAG_END = re.compile(r"\s*(/?)\s*>")
_JAVASCRIPT = re.compile(
    r"""[{}()]|\n[ \t]*\n|/\*.*?\*/|"(?:\\.|[^"\\\n])*+"|(?<!\w)'(?:\\.|[^'\\\n])*+'|`(?:\\.|[^`\\])*+`""", re.DOTALL
)
_COMMENT = re.compile(r"\{\s*/\*(.*?)\*/\s*\}", re.DOTALL)
_STRING = re.compile(r"""\{\s*(["'`])((?:(?!\1).)*)\1\s*\}""", re.DOTALL)
_DISGUISED = re.compile(r"\A`+mdx-code-block\n(.*\n)`+\s*\Z", re.DOTALL)
_NEXT_INDENT = re.compile(r"(?:[ \t]*\n)*+([ \t]*)")
_REST_OF_LINE = re.compile(r"[ \t]*(?:\n|\Z|(?=</?[A-Z]))")
# A component shows the reader these properties.
_PROSE_PROPERTIES = frozenset(["alt", "caption", "description", "label", "summary", "title", "titleText"])
_FIELD_PROPERTIES = _PROSE_PROPERTIES | {"body", "header", "name", "path", "query", "type"}


def is_mdx(text: str) -> bool:
    """Whether a file that calls itself Markdown has what only MDX has."""
    if "```mdx-code-block\n" in text:
        return True
    text = f"\n{text}"
    for sign in islice(outside_fences(_SIGN_OF_MDX, text), limits.MDX_UNCLOSED):
        tag = _read_tag(text, sign.start("name") - 1) if sign["name"] else None
        if not sign["name"] or (tag and (tag[2] or f"</{sign['name']}>" in text)):
            return True
    return False


def _script_end(text: str, at: int, is_module: bool) -> int:
    """The end of the expression at `at`, or of the import or export, which a blank line ends; -1 if it has none."""
    depth, opening, closing = 0, "{(" if is_module else "{", "})" if is_module else "}"
    for token in _JAVASCRIPT.finditer(text, at, at + limits.MDX_EXPRESSION_SIZE):
        depth += (token[0] in opening) - (token[0] in closing)
        if depth <= 0 and (token[0][0] == "\n" if is_module else token[0] == "}"):
            return token.start() if is_module else token.end()
    return len(text) if is_module and depth <= 0 and len(text) - at < limits.MDX_EXPRESSION_SIZE else -1


def _read_tag(text: str, at: int) -> tuple[re.Match[str], dict[str, str], bool, int] | None:
    """A JSX tag's name, its string attributes, whether it closes itself, and its end."""
    if not (name := _TAG_NAME.match(text, at)):
        return None
    at = name.end()
    attributes: dict[str, str] = {}
    while not (end := _TAG_END.match(text, at)):
        if not (attribute := _ATTRIBUTE.match(text, at)) or len(attributes) > 64:
            return None
        at = attribute.end()
        if (value := attribute[2] or attribute[3]) is not None:
            attributes[attribute[1]] = value
        if text.startswith("{", at) and (at := _script_end(text, at, False)) < 0:
            return None
    return name, attributes, bool(end[1]), end.end()


class Stripper:
    def __init__(self) -> None:
        # MDX has no indented code, so what a component's content is indented by is taken off again.
        self.shifts: list[tuple[str, int]] = []
        self.output: list[str] = []
        self.unclosed = 0
        self.language = ""  # of the latest component

    def strip(self, text: str) -> str:
        self.output, self.unclosed = [], 0
        parts = split_at_fences(text)
        if "mdx-code-block" in text:
            # Docusaurus runs what is in such a fence.
            parts = split_at_fences("".join(_DISGUISED.sub(r"\1", part) for part in parts))
        for index, part in enumerate(parts):
            if index % 2:
                self.output.append(self._shifted(f"\n{part}")[1:] if self.shifts and self.shifts[-1][1] else part)
            elif part.isspace():
                self.output.append(part)
            else:
                following = parts[index + 1] if index + 1 < len(parts) else ""
                self._prose(part if index else f"\n{part}", following)
        return "".join(self.output)

    def _shifted(self, text: str) -> str:
        shift = self.shifts[-1][1] if self.shifts else 0
        return re.sub(rf"\n[ \t]{{1,{shift}}}", "\n", text) if shift else text

    def _prose(self, text: str, following: str) -> None:
        at = start = 0
        while candidate := _CANDIDATE.search(text, at):
            at = candidate.start()
            if candidate[0] != "{" and (literal := _LITERAL.match(text, at)):
                at = literal.end()
                continue
            before = self._shifted(text[start:at])
            found = self._syntax(text, at, following) if self.unclosed < limits.MDX_UNCLOSED else None
            if found is None:
                self.output.append(before + text[at])
                start = at = at + 1
            else:
                self.output += [before, found[0]]
                start = at = found[1]
        self.output.append(self._shifted(text[start:]))

    def _syntax(self, text: str, at: int, following: str) -> tuple[str, int] | None:
        """What replaces the MDX at `at` and where that ends, or None if it is only text."""
        if text[at] == "<":
            return self._tag(text, at, following)
        if text[at] == "\n":
            starts_block = at == 0 or text[at - 1] == "\n"
            end = _script_end(text, at + 1, True) if starts_block and _MODULE.match(text, at) else -1
            return ("\n", end) if end >= 0 else None
        end = _script_end(text, at, False)
        if end < 0:
            self.unclosed += 1
            return None
        if comment := _COMMENT.fullmatch(text, at, end):
            slug, line = comment[1].strip().removeprefix("#"), text[text.rfind("\n", 0, at) + 1 : at]
            is_id = line.lstrip().startswith("#") and re.fullmatch(r"[\w.:-]+", slug)
            return "{#" + slug.replace("_", r"\_") + "}" if is_id else "", end
        string = _STRING.fullmatch(text, at, end)
        if string and string[1] == "`" and "\n" in string[2]:
            # A template of several lines is how code is passed to a component.
            return f"\n\n````{self.language}\n{string[2].strip(chr(10))}\n````\n\n", end
        return (re.sub(r"[\\`*_\[\]<&]", r"\\\g<0>", string[2]), end) if string else None

    def _tag(self, text: str, at: int, following: str) -> tuple[str, int] | None:
        if not (tag := _read_tag(text, at)):
            return None
        found, attributes, closes_itself, end = tag
        is_closing, name = bool(found[1]), found[2]
        line = text[max(text.rfind("\n", 0, at) + 1, at - 200) : at]
        if name[:1].islower() and "." not in name:
            pairs = "".join(
                f' {key.replace("className", "class")}="{_quoted(value)}"' for key, value in attributes.items()
            )
            end_tag = f"</{name}>" if closes_itself and name not in VOID_ELEMENTS else ""
            markup = f"<{found[1]}{name}{pairs}>{end_tag}"
        else:
            shown = _FIELD_PROPERTIES if name.endswith("Field") else _PROSE_PROPERTIES
            words = [" ".join(value.split()) for key, value in attributes.items() if key in shown]
            self.language = escaping.fence_language(attributes.get("language", ""))
            markup = html.escape(": ".join(words), False) + " " * bool(words)
            if not is_closing and not closes_itself and line[-1:].isalnum() and f"</{name}>" not in text:
                return None
        if line.strip() or not _REST_OF_LINE.match(text, end):
            return markup, end
        indent = self._shifted(f"\n{line}")[1:]
        if is_closing and any(name == opened for opened, _ in self.shifts):
            while self.shifts.pop()[0] != name:
                pass
        elif not is_closing and not closes_itself and name not in VOID_ELEMENTS and len(self.shifts) < 64:
            content = _NEXT_INDENT.match(text[end : end + 1000] + following[:200])
            assert content is not None
            self.shifts.append((name, max(len(content[1]) - len(indent), 0)))
        # Blank lines keep the tag from joining, or swallowing, the Markdown beside it.
        return f"\n{indent}{markup}\n{indent}", end


def _quoted(value: str) -> str:
    return " ".join(value.split()).replace('"', "&quot;")
