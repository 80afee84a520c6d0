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


def element(name: str, children: list[str]) -> str:
    """The TeX for an element, given that of each of its children."""
    shape = name, len(children)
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
            return f"({', '.join(children)})"
        case "mspace":
            return " "
        case "annotation" | "annotation-xml" | "mphantom":
            return ""
    return "".join(children)
