"""What the tags of site generators mean. To support another, add its names here and a case to the tests.

One name means much the same as a Liquid tag, a Hugo shortcode, a directive, a fenced div or a component, so the table
does not say in which of those it is written. A name that is not here is a wrapper: it goes, and its content stays.
"""

from enum import Enum, auto
from typing import NamedTuple


class Meaning(Enum):
    WRAPPER = auto()  # it shows its properties, such as `title`, and any argument that is a quoted phrase
    NOTE = auto()  # it shows its own name, then its title
    TITLED = auto()  # it shows its argument, or its `name`
    HINT = auto()  # it shows the kind of note that its `style` or `type` names
    FIELD = auto()  # it shows what it says of a part of an API
    CODE = auto()  # its content is code, in the language of its argument
    LANGUAGE = auto()  # its content is code, in the language that it is named for
    IMAGE = auto()
    ADDRESS = auto()  # it stands for the URL in its argument
    LOGIC = auto()  # it shows nothing, and does not part the lines round it
    COMMENT = auto()  # nor is its content shown
    HIDDEN = auto()  # the same for a directive, which ends at its fence
    RAW = auto()  # its content has no tags


class Row(NamedTuple):
    generator: str
    meaning: Meaning
    names: str


TABLE = [
    Row("many", Meaning.NOTE, "note tip info warning caution danger important attention error success question"),
    Row("MkDocs, MyST", Meaning.NOTE, "abstract bug example failure quote seealso todo"),
    Row("MyST", Meaning.NOTE, "deprecated versionadded versionchanged versionremoved"),
    Row(
        "MyST", Meaning.TITLED, "admonition card dropdown grid-item-card list-table rubric sidebar tab-item table topic"
    ),
    Row("Hugo, GitBook, Docusaurus, VitePress", Meaning.TITLED, "tab tabitem details expand collapse step badge"),
    Row("Hugo, Nextra", Meaning.TITLED, "kbd button file folder"),
    Row("GitBook", Meaning.FIELD, "swagger swagger-parameter swagger-response api-method api-method-parameter"),
    Row("GitBook, Hugo, Nextra, Starlight", Meaning.HINT, "hint alert notice callout aside"),
    Row("Jekyll, Hugo, MyST", Meaning.CODE, "highlight code-block code-cell code sourcecode"),
    Row("Quarto, MyST", Meaning.LANGUAGE, "r python julia bash sql ojs dot mermaid math eval-rst csv-table"),
    Row("MyST", Meaning.LANGUAGE, "doctest graphviz ipython parsed-literal productionlist testcode testoutput"),
    Row("Quarto", Meaning.LANGUAGE, "c cc cpp css d3 fortran go haskell js node octave perl rcpp ruby rust"),
    Row("Quarto", Meaning.LANGUAGE, "sas scala sh stan stata tikz zsh"),
    Row("Hugo, MyST, Microsoft Learn", Meaning.IMAGE, "figure image img"),
    Row("Jekyll, Hugo, GitBook", Meaning.ADDRESS, "link post_url ref relref embed"),
    Row("Liquid, Jinja", Meaning.LOGIC, "assign break capture case continue cycle else elsif elif for if liquid set"),
    Row("Liquid, Jinja", Meaning.LOGIC, "unless when block extends import macro with"),
    Row("Liquid", Meaning.COMMENT, "comment"),
    Row("MyST", Meaning.HIDDEN, "testcleanup testsetup toctree"),
    Row("Liquid", Meaning.RAW, "raw"),
]
MEANINGS = {name: row.meaning for row in TABLE for name in row.names.split()}

# A reader is shown these properties of any tag, and a component for an API's field is also shown the second ones.
SHOWN = frozenset("alt caption content description header heading label summary tab text tip title titletext".split())
SHOWN_OF_FIELDS = frozenset("body method name path query status type".split())
# The properties that hold an image's URL and its description.
SOURCES, DESCRIPTIONS = ("src", "source"), ("alt", "alt-text")
# The icon sets of Material for MkDocs, as in `:material-ferry:`.
ICON_SETS = (b"material-", b"octicons-", b"fontawesome-", b"simple-")
# An icon shows nothing, but for those that give a table's answers.
ICON_MARKS = {
    **dict.fromkeys("material-check material-check-all material-check-bold material-check-circle".split(), "✓"),
    **dict.fromkeys("octicons-check-16 octicons-check-24 fontawesome-solid-check".split(), "✓"),
    **dict.fromkeys("material-close material-close-thick material-close-circle".split(), "✗"),
    **dict.fromkeys("octicons-x-16 octicons-x-24 fontawesome-solid-xmark".split(), "✗"),
}
# MyST's roles whose text is prose. That of any other is code.
PROSE_ROLES = frozenset(
    "abbr any bdg bdg-primary cite doc download eq guilabel menuselection numref ref sub sub-ref sup term".split()
)
# Those that name something in a program, which may have a mark before it that tells Sphinx how to link it.
OBJECT_ROLES = frozenset("attr class const data exc func meth mod obj".split())
# The roles that write their name before a number.
NUMBERED_ROLES = ("pep", "rfc")
# Material's `/// name | argument` blocks whose argument is a selector, and not a title.
UNTITLED_BLOCKS = ("caption", "define", "figure-caption", "html", "table-caption")
# The notes whose label is not their name.
LABELS = {
    "seealso": "See also",
    "versionadded": "Added in version",
    "versionchanged": "Changed in version",
    "versionremoved": "Removed in version",
}
# Lines that show nothing: tables of contents, files to include, and Microsoft Learn's markers.
UNSHOWN_LINES = (
    b"[toc]",
    b"[[toc]]",
    b"[[_toc_]]",
    b"[!include",
    b"[!div ",
    b"[!code-",
    b"--8<--",
    b"<<< @",
    b"<<< ./",
)
# A Hugo page shows a shortcode, even in code, by putting a comment's marks inside it. These are as rendered.
ESCAPED_SHORTCODES = ((b"{{&lt;/*", b"*/&gt;}}"), (b"{{%/*", b"*/%}}"))
