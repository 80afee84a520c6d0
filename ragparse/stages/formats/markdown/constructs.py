"""Says what one tag of a generator shows to a reader. Its patterns run only over that tag's own text."""

import html
import re

from ragparse.core import escaping
from ragparse.stages.formats.markdown import dialects, javascript
from ragparse.stages.formats.markdown.dialects import Meaning

_ARGUMENT = re.compile(rb"""\s*+(?:([\w:.-]++)\s*+=\s*+)?(?:"([^"]*+)"|'([^']*+)'|`([^`]*+)`|(\{)|([^\s{]++))""")
_STRING = re.compile(r"""(["'`])((?:(?!\1).)*+)\1""", re.DOTALL)
_TAB_LABEL = re.compile(rf"\blabel[\"']?:\s*+{_STRING.pattern}", re.DOTALL)
_ICON = re.compile(f":(?:{b'|'.join(dialects.ICON_SETS).decode()})[a-z0-9_-]++: ?")
_INNER_TAG = re.compile(r"</?[\w.]*+(?:\s[^<>]*+)?>")
_DIRECTIVE = re.compile(r"\s*+(?:\{(?P<braced>[^{}]*+)\}|(?P<name>[\w-]++)(?:\[(?P<label>.*)\])?)(?P<rest>.*)")
_FILE_NAME = re.compile(r"""\b(?:title|filename|file)=(?:"([^"]++)"|'([^']++)')|(?<!\S)\[([^\[\]]++)\]""")
_MODULE = re.compile(
    r"""import\s++(?:["'][^"']++["'];?\s*+$|(?:[\w$]++,\s*+)?(?:\{[^{}]*+(?:\}|$)|\*\s++as\s++[\w$]++|[\w$]++)"""
    r"""(?:\s*+from\s*+["'][^"']++["'];?\s*+$|(?<=[{,])$))"""
    r"|export\s++(?:default\s++(?:function|class|async|[({]|[\w.]++(?:\(|;?\s*+$))|(?:const|let|var)\s++[\w{\[][^=]{0,200}+="
    r"""|(?:async\s++)?function\s*+\w*+\s*+\(|class\s++[A-Z]\w*+\s++(?:\{|extends)|\{|\*\s++(?:as\s++\w++\s++)?from\s++["'])"""
)
_UNSHOWN = (Meaning.LOGIC, Meaning.COMMENT, Meaning.HIDDEN, Meaning.RAW)
_OPTION = re.compile(r"([\w-]++):(?:\s++(.*+))?")


class Shown:
    def __init__(self, meaning: Meaning, label: str = "", text: str = "", language: str = "") -> None:
        self.meaning = meaning
        self.label = label  # Markdown, which is written in bold if it stands at the start of a line
        self.text = text  # Markdown that is written as it is
        self.language = language


class Arguments:
    def __init__(self) -> None:
        self.named: dict[str, str] = {}
        self.phrases: list[str] = []  # those that are quoted and have no name
        self.words: list[str] = []  # those that have neither quotes nor a name
        self.scripts: dict[str, str] = {}  # those that are JavaScript, without their braces


def read_arguments(text: str) -> Arguments:
    found, source, at = Arguments(), text.encode(), 0
    while at < len(source) and (argument := _ARGUMENT.match(source, at)):
        name, at = (argument[1] or b"").decode().lower(), argument.end()
        if argument[5]:
            end = javascript.script_end(source, at - 1, len(source), False)
            if end < 0:
                break
            found.scripts[name], at = source[at : end - 1].decode().strip(), end
            if (shown := _shown_script(found.scripts[name])) is not None:
                found.named[name] = shown
        elif name:
            found.named[name] = argument[argument.lastindex or 0].decode()
        else:
            (found.words if argument[6] else found.phrases).append(argument[argument.lastindex or 0].decode())
    return found


def _shown_script(script: str) -> str | None:
    """The text of a string, a number or some JSX."""
    if string := _STRING.fullmatch(script):
        return string[2]
    if script.startswith("<"):
        return _INNER_TAG.sub("", script)
    return script if script.isalnum() and (script.isdigit() or script in ("true", "false")) else None


def plain(text: str) -> str:
    """Text on one line, in which nothing is taken for a tag."""
    text = " ".join(text.split())
    if "<" not in text and ":" not in text:
        return text
    parts = text.split("`")
    parts[::2] = [_ICON.sub("", part).replace("<", "&lt;") for part in parts[::2]]
    return "`".join(parts).strip()


def _joined(*parts: str) -> str:
    distinct: list[str] = []
    for part in parts:
        if (part := part.strip()) and part not in distinct:
            distinct.append(part)
    return plain(": ".join(distinct))


def of_tag(name: str, text: str) -> Shown:
    """A Liquid tag or a shortcode, whose arguments are as in HTML."""
    return _shown(name, read_arguments(text), "")


def _shown(name: str, arguments: Arguments, title: str) -> Shown:
    """`title` is what a directive has after its name."""
    meaning, named = dialects.MEANINGS.get(name, Meaning.WRAPPER), arguments.named
    first = (arguments.phrases or arguments.words or [""])[0]
    titles = [title, *_titles(named, dialects.SHOWN)]
    if meaning in _UNSHOWN:
        return Shown(meaning)
    if meaning is Meaning.ADDRESS:
        return Shown(meaning, text=named.get("url", first).replace(" ", "%20"))
    if meaning is Meaning.FIELD:
        return Shown(meaning, _joined(*_titles(named, dialects.SHOWN | dialects.SHOWN_OF_FIELDS)))
    if meaning is Meaning.CODE:
        language = named.get("language") or named.get("lang") or first or title.partition(" ")[0]
        return Shown(meaning, _joined(*titles[1:]), language=escaping.fence_language(language))
    if meaning is Meaning.LANGUAGE:
        return Shown(Meaning.CODE, _joined(title), language=name.removeprefix("eval-").removesuffix("-table"))
    if meaning is Meaning.IMAGE:
        return _image(named, title or first)
    if meaning is Meaning.NOTE:
        label = dialects.LABELS.get(name) or name.capitalize()
        return Shown(meaning, _joined(label, *titles, *arguments.phrases, " ".join(arguments.words)))
    if meaning is Meaning.HINT:
        kind = named.get("style") or named.get("type") or "".join(arguments.words[:1]) or name * (name == "hint")
        return Shown(meaning, _joined(kind.capitalize(), *titles, *arguments.phrases))
    if meaning is Meaning.TITLED:
        label = _joined(*titles, *arguments.phrases)
        return Shown(meaning, label or plain(named.get("name") or named.get("value") or " ".join(arguments.words)))
    return Shown(meaning, _joined(*titles, *[phrase for phrase in arguments.phrases if " " in phrase.strip()]))


def _titles(named: dict[str, str], keys: frozenset[str]) -> list[str]:
    return [value for key, value in named.items() if key in keys]


def _image(named: dict[str, str], address: str) -> Shown:
    address = next((named[key] for key in dialects.SOURCES if key in named), address)
    description = next((named[key] for key in dialects.DESCRIPTIONS if key in named), "")
    captions = [value for key, value in named.items() if key in dialects.SHOWN and value != description]
    image = f'<img src="{html.escape(address)}" alt="{html.escape(" ".join(description.split()))}">'
    return Shown(Meaning.IMAGE, text=f"{image}<span></span> {_joined(*captions)}".rstrip())


def of_directive(text: str, has_bare_names: bool) -> Shown | None:
    """What follows `:::` or a fence: `tip Title`, `note[Title]`, `{note} Title` or Pandoc's `{.callout-note}`."""
    found = _DIRECTIVE.fullmatch(text)
    if found is None or (found["name"] and not has_bare_names):
        return None
    rest, braced = found["rest"].strip().rstrip(":").strip(), (found["braced"] or "").strip()
    name = (found["name"] or "".join(braced.replace(",", " ").split()[:1])).lower()
    if name.startswith(("#", ".", "=")) or "=" in name:
        arguments = read_arguments(braced)
        name = next((word[1:].lower() for word in arguments.words if word.startswith(".")), "")
        if not has_bare_names:
            return Shown(
                Meaning.CODE, _joined(arguments.named.get("title", "")), language=escaping.fence_language(name)
            )
        arguments.words.clear()
        return _shown(name.removeprefix("callout-"), arguments, "")
    if rest.startswith("{") or ('="' in rest and found["name"]):
        arguments = read_arguments(rest.removeprefix("{").removesuffix("}"))
        arguments.words.clear()
        return _shown(name, arguments, found["label"] or "")
    if found["name"] and found["rest"].startswith("."):
        # mkdocstrings names the object whose documentation goes here.
        return Shown(Meaning.WRAPPER, literal(text.strip()))
    title = found["label"] or rest
    if found["name"] and name not in dialects.MEANINGS and not title:
        # Sites have notes of their own, such as `:::spoiler`. A name with a hyphen is a layout's.
        return Shown(
            Meaning.NOTE, name.capitalize() if name.isalpha() and name not in ("tabs", "row", "column") else ""
        )
    is_path_or_size = name not in dialects.MEANINGS and not (" " in title and title[0].isalpha())
    return _shown(name, Arguments(), "" if is_path_or_size and not found["name"] else title)


def of_admonition(text: str) -> str | None:
    """The label of MkDocs's `!!! tip "Title"` or `=== "Tab"`, given what follows the marks."""
    words, quote, title = text.lstrip("+!").partition('"')
    if not all(word.replace("-", "").isalnum() for word in words.split()) or not (quote or words.strip()):
        return None
    kind, *more = words.split() or [""]
    return _joined(kind.capitalize(), title.rstrip().removesuffix('"') or " ".join(more))


def of_block(text: str, is_expected: bool) -> str | None:
    """The label of Material's `/// note | Title`. A comment in code looks the same, so not every name will do."""
    name, bar, title = map(str.strip, text.partition("|"))
    if name in dialects.UNTITLED_BLOCKS or (not name and is_expected):
        return ""
    is_block = name in dialects.MEANINGS or (name.replace("-", "").isalpha() and (bool(bar) or is_expected))
    shown = of_directive(f"{name} {title}", True) if is_block else None
    return None if shown is None else shown.label


def of_option(line: str) -> str | None:
    """What a `name: value` after a directive shows, which is only a caption. None if it is no option."""
    if not (found := _OPTION.fullmatch(line.strip())):
        return None
    return plain((found[2] or "").strip("|>\"'")) if found[1] in dialects.SHOWN else ""


def of_yaml_options(text: str) -> list[str] | None:
    """What such options show, each of which may go on over more lines. None if the text does not start with one."""
    options: list[str] = []
    for line in text.split("\n"):
        if _OPTION.fullmatch(line.strip()):
            options.append(line)
        elif options:
            options[-1] += f" {line}"
        else:
            return None
    return [label for option in options if (label := of_option(option))]


def file_name(info: str) -> str:
    """The title that a fence gives its code."""
    return plain(found[found.lastindex or 0]).replace("_", r"\_") if (found := _FILE_NAME.search(info)) else ""


def of_component(name: str, text: str, tab_labels: list[str]) -> Shown:
    """`tab_labels` are those that an earlier tag listed for its tabs, the next one last."""
    arguments, name = read_arguments(text), name.lower().rpartition(".")[2]
    named = arguments.named
    language = escaping.fence_language(named.get("language") or named.get("lang") or "")
    if "items" in arguments.scripts and name == "tabs":
        tab_labels[:] = [string[2] for string in _STRING.finditer(arguments.scripts["items"])][::-1]
    elif "values" in arguments.scripts and name == "tabs":
        tab_labels[:] = [string[2] for string in _TAB_LABEL.finditer(arguments.scripts["values"])][::-1]
    if name.endswith("field"):
        label = _joined(*_titles(named, dialects.SHOWN | dialects.SHOWN_OF_FIELDS))
        notes = [word for word in arguments.words if word in ("required", "deprecated")]
        notes += [f"default {plain(named['default'])}"] if "default" in named else []
        return Shown(Meaning.WRAPPER, text=", ".join(filter(None, [label, *notes])))
    titles = _joined(*_titles(named, dialects.SHOWN))
    if "code" in named:
        return Shown(Meaning.CODE, titles, fenced(named["code"], language), language)
    if dialects.MEANINGS.get(name) is Meaning.TITLED and not titles:
        titles = plain(
            tab_labels.pop()
            if tab_labels and name in ("tab", "tabitem")
            else named.get("name") or named.get("value", "")
        )
    return Shown(Meaning.WRAPPER, titles, language=language)


def as_html(name: str, text: str, closes_itself: bool) -> str:
    """A JSX tag of an HTML element, without the attributes that are JavaScript."""
    named = read_arguments(text).named
    pairs = [
        f' {key.replace("classname", "class")}="{" ".join(value.split()).replace(chr(34), "&quot;")}"'
        for key, value in named.items()
    ]
    return f"<{name}{''.join(pairs)}>" + f"</{name}>" * closes_itself


def fenced(code: str, language: str) -> str:
    fence = "`" * max(4, 1 + max(map(len, re.findall("`+", code)), default=0))
    return f"{fence}{language}\n{code.strip(chr(10))}\n{fence}"


def of_expression(script: str, language: str) -> Shown | None:
    """What `{"text"}` shows. A template of several lines is how code is passed to a component."""
    if not (string := _STRING.fullmatch(script.strip())):
        return None
    if string[1] == "`" and "\n" in string[2]:
        return Shown(Meaning.CODE, text=fenced(string[2], language))
    return Shown(Meaning.WRAPPER, text=literal(string[2]))


def literal(text: str) -> str:
    """Text that neither Markdown nor HTML can misread."""
    return text.translate(_REFERENCES)


_REFERENCES = str.maketrans({sign: f"&#{ord(sign)};" for sign in '\\`*_[]<>&"|~$'} | {"\n": " "})


def is_module(line: str) -> bool:
    """Whether a line starts an import or an export of JavaScript, and not a sentence with one of those words."""
    return _MODULE.match(line) is not None


def explicit_id(attributes: str) -> str | None:
    """The id in a list of attributes such as `#id .wide target=_blank`, or nothing. None if it is no such list."""
    arguments = read_arguments(attributes.removeprefix(":"))
    marked = [word for word in arguments.words if word[0] in "#." and word[1:2].replace("_", "a").isalnum()]
    is_list = attributes.startswith(":") or (len(marked) == len(arguments.words) and not arguments.phrases)
    if (
        not is_list
        or not (marked or arguments.named or attributes.startswith(":"))
        or any(word[:2] in (".0", ".1", ".2", ".5") for word in marked)
    ):
        return None
    return next((word[1:] for word in marked if word[0] == "#"), "")


def of_role(name: str, text: str) -> str | None:
    """The text of a MyST role such as {ref}`the rules <rules>`, or None if it is to stay a code span."""
    if text.endswith(">") and " <" in text:
        return literal(text.rpartition(" <")[0])
    if name in dialects.NUMBERED_ROLES:
        return literal(f"{name.upper()} {text.partition('#')[0]}")
    return literal(text) if name in dialects.PROSE_ROLES else None


def of_output(text: str) -> str:
    """What Liquid's `{{ … }}` gives in a link's URL: a quoted path, or else the site's root, which is nothing."""
    return string[2] if (string := _STRING.match(text.strip("- "))) else ""
