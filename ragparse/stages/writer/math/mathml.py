"""Presentation MathML as TeX, one element at a time, for formulas that bring no TeX of their own."""

import re

_ESCAPES = str.maketrans(
    {**{sign: f"\\{sign}" for sign in "#$%&_{}"}, "\\": r"\backslash ", "−": "-"}
    | dict.fromkeys("\u2061\u2062\u2063\u2064", "")
)
_ACCENTS = {"^": "hat", "ˆ": "hat", "¯": "bar", "‾": "bar", "~": "tilde", "˜": "tilde", "→": "vec", "˙": "dot"}
_PATTERNS = {
    ("mfrac", 2): r"\frac{{{0}}}{{{1}}}",
    ("mroot", 2): r"\sqrt[{1}]{{{0}}}",
    ("mover", 2): r"\overset{{{1}}}{{{0}}}",
    ("munder", 2): r"\underset{{{1}}}{{{0}}}",
}
_BRACES = {("mover", "⏞"): "overbrace", ("munder", "⏟"): "underbrace", ("munder", "\\_"): "underline"}
_ENCLOSURES = {
    "top": "overline", "bottom": "underline", "radical": "sqrt", "box": "boxed", "roundedbox": "boxed",
    "circle": "boxed", "updiagonalstrike": "cancel", "downdiagonalstrike": "bcancel", "horizontalstrike": "cancel",
}  # fmt: skip
_VARIANTS = {
    "bold": "mathbf", "bold-italic": "boldsymbol", "double-struck": "mathbb", "fraktur": "mathfrak",
    "script": "mathcal",
}  # fmt: skip
_NO_LINE = re.compile(r"[0.]+[a-z]*")
_STACKED = r"\genfrac{}{}{0pt}{}"
_PRESCRIPTS = "{}"
_SCRIPTS = {("msub", 2): "_", ("msup", 2): "^", ("msubsup", 3): "_^", ("munderover", 3): "_^"}
_FUNCTIONS = frozenset(
    "arg cos cosh cot csc deg det dim exp gcd inf lim ln log max min sec sin sinh sup tan tanh".split()
)
# A base that needs no braces before a subscript or superscript.
_ATOM = re.compile(r".|[\d.]+|\\[a-z]+ ?|\(.*\)", re.DOTALL)


def token(name: str, text: str) -> str:
    """The TeX for an identifier, number, operator or piece of text."""
    text = " ".join(text.split()).translate(_ESCAPES)
    if text in _FUNCTIONS:
        return f"\\{text} "
    return f"\\text{{{text}}}" if text and name in ("mtext", "ms") else text


def styled(tex: str, settings: dict[str, str]) -> str:
    """A bold or double-struck letter is another symbol than the plain one."""
    variant = _VARIANTS.get(settings.get("mathvariant", ""))
    return f"\\{variant}{{{tex}}}" if variant and tex else tex


def element(name: str, settings: dict[str, str], children: list[str]) -> str:
    """The TeX for an element, given its attributes and the TeX of each of its children."""
    shape = name, len(children)
    if shape == ("mfrac", 2) and _NO_LINE.fullmatch(settings.get("linethickness", "")):
        return f"{_STACKED}{{{children[0]}}}{{{children[1]}}}"
    if len(children) == 2 and (name, children[1]) in _BRACES:
        return f"\\{_BRACES[name, children[1]]}{{{children[0]}}}"
    if shape in _SCRIPTS:
        base, *scripts = children
        base = base if _ATOM.fullmatch(base) else f"{{{base}}}"
        marks = zip(_SCRIPTS[shape], scripts, strict=True)
        return base + "".join(mark + (script if len(script) == 1 else f"{{{script}}}") for mark, script in marks)
    if shape == ("mover", 2) and children[1] in _ACCENTS:
        return f"\\{_ACCENTS[children[1]]}{{{children[0]}}}"
    if shape in _PATTERNS:
        return _PATTERNS[shape].format(*children)
    match name:
        case "msqrt":
            return f"\\sqrt{{{''.join(children)}}}"
        case "mtable":
            return r"\begin{matrix}" + r" \\ ".join(children) + r"\end{matrix}"
        case "mtr" | "mlabeledtr":
            return " & ".join(children)
        case "mfenced":
            opening, closing = (settings.get(*end).translate(_ESCAPES) for end in (("open", "("), ("close", ")")))
            separator = settings.get("separators", ",").strip()[:1].translate(_ESCAPES)
            return _binomial([opening, f"{separator} ".join(children), closing], len(children) == 1)
        case "menclose":
            tex = "".join(children)
            for notation in settings.get("notation", "").split()[:4]:
                tex = f"\\{_ENCLOSURES[notation]}{{{tex}}}" if notation in _ENCLOSURES else tex
            return tex
        case "mprescripts":
            return _PRESCRIPTS
        case "mmultiscripts" if children:
            base, *scripts = children
            cut = scripts.index(_PRESCRIPTS) if _PRESCRIPTS in scripts else len(scripts)
            return f"{'{}' * (cut < len(scripts))}{_paired(scripts[cut + 1 :])}{base}{_paired(scripts[:cut])}"
        case "mspace":
            return " "
        case "annotation" | "annotation-xml" | "mphantom":
            return ""
    return _binomial(children, len(children) == 3)


def _binomial(parts: list[str], may_be_one: bool) -> str:
    """The parts side by side. A fraction with no line, in parentheses, is a binomial coefficient."""
    if may_be_one and parts[0] == "(" and parts[2] == ")" and parts[1].startswith(_STACKED):
        return rf"\binom{parts[1].removeprefix(_STACKED)}"
    return "".join(parts)


def _paired(scripts: list[str]) -> str:
    """Subscripts and superscripts, which come in turn."""
    return "".join(f"{'_^'[index % 2]}{{{script}}}" for index, script in enumerate(scripts) if script)
