"""The pages that the main-content model learns from, and how each of their blocks gets a label.

The labels are model-labelled: they are derived here from each source's reference text, passages or markup.
"""

import gzip
import json
import re
import subprocess
import zlib
from collections import Counter
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import numpy

import ragparse
from ragparse.parser import pipeline_of
from ragparse.stages.content.model import ContentModel

FOLDS = 5
EMPTY = {"names": {}, "words": {}, "first": [], "second": []}
DOCBOOK = ".navheader, .navfooter, .docnav, .nav, .navigation, .footer, #banner, #title"
JAVADOC = ("**/api/org/**/[A-Zp]*.html", "main", "nav")
DOXYGEN = (".header, .contents", ".summary")
# For each manual: its Debian package, its pages, and selectors of a page's own text and of the navigation inside that.
MANUALS = [
    ("debian-handbook", "**/html/[defjrz][erauhn]-*/*.html", "body", DOCBOOK),
    ("maint-guide", "**/*.html", "body", DOCBOOK),
    ("valgrind", "**/html/*.html", "body", DOCBOOK),
    ("libglib2.0-doc", "**/gtk-doc/**/*.html", "body", DOCBOOK),
    ("libcommons-io-java-doc", *JAVADOC),
    ("libjsoup-java-doc", *JAVADOC),
    ("junit4-doc", *JAVADOC),
    ("libeigen3-doc", "**/html/[cgT]*.html", *DOXYGEN),
    ("libcppunit-doc", "**/html/[cgm]*.html", *DOXYGEN),
    ("rust-doc", "**/html/std/*/*.html", "#main-content", ".out-of-band"),
    ("rust-doc", "**/html/book/ch*.html", "main", "nav"),
    ("python-flask-doc", "**/*.html", "[role=main]", "nav"),
    ("sphinx-doc", "**/*.html", "[role=main]", "nav"),
    ("mkdocs-doc", "**/*.html", "[role=main]", "nav"),
    ("git-doc", "**/git*.html", "body", "#footer"),
    ("apache2-doc", "**/manual/[ef][nr]/**/*.html", "#page-content", "#quickview, .top, .toplang, .lang-toggle"),
]
MANUAL_PAGES, LARGEST_MANUAL_PAGE = 30, 400_000
NOT_TEXT = re.compile(r"_modules/|src-html/|class-use/|genindex|_source|-members|-use\.|-tree\.")
# A manual's page weighs less than a web page, since there are many of one design. Its text is the more costly to lose.
MANUAL_WEIGHT, MANUAL_TEXT_WEIGHT = 0.4, 4
PASSAGE_WEIGHT = 0.2


@dataclass
class Page:
    html: bytes
    site: str
    kind: str
    reference: str = ""
    # A page with no reference has passages that must stay, and that must go.
    wanted: list[str] = field(default_factory=list)
    unwanted: list[str] = field(default_factory=list)
    labels: numpy.ndarray = field(init=False)
    weights: numpy.ndarray = field(init=False)
    names: list[Counter] = field(init=False)
    words: list[Counter] = field(init=False)

    @property
    def fold(self):
        return zlib.crc32(self.site.encode()) % FOLDS


def read(path):
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


def site_of(url):
    host = (urlsplit(url).hostname or url).split(".")
    return ".".join(host[-3:] if len(host) > 2 and len(host[-2]) <= 3 and len(host[-1]) == 2 else host[-2:])


def load(data, packages):
    """`data` has the folders that docs/main-content.md lists. The manuals are downloaded to `packages`."""
    for row in map(json.loads, read(data / "web/truth.jsonl.gz").splitlines()):
        yield Page(read(data / f"web/{row['id']}.html.gz"), site_of(row["url"]), row["page_type"], row["main_content"])
    for row in map(json.loads, read(data / "segments/truth.jsonl").splitlines()):
        html = read(data / f"segments/{row['id']}.html.gz")
        yield Page(html, site_of(row["url"]), "passages", "", row["with"], row["without"])
    for path in sorted(data.glob("readability/*.html.gz")):
        name = path.name.removesuffix(".html.gz")
        reference = ragparse.to_text(read(path.with_name(f"{name}.expected.gz")))
        yield Page(read(path), re.sub(r"-\d+$", "", name) + ".com", "readability", reference)
    yield from manual("python", data.glob("python-docs/*.html.gz"), "[role=main]", "nav")
    for package, pattern, text, navigation in MANUALS:
        yield from manual(package, unpacked(package, packages).glob(pattern), text, navigation)


def unpacked(package, folder):
    if not (folder / package).exists():
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "download", "-qq", package], cwd=folder, check=True)
        subprocess.run(["dpkg", "-x", next(folder.glob(f"{package}_*.deb")), folder / package], check=True)
    return folder / package


def manual(name, paths, text, navigation):
    parser = ragparse.Parser(output="text", include=text, exclude=navigation)
    paths = sorted(path for path in paths if path.is_file() and not NOT_TEXT.search(path.as_posix()))
    paths = [path for path in paths if path.stat().st_size < LARGEST_MANUAL_PAGE]
    for html in map(read, paths[:: max(len(paths) // MANUAL_PAGES, 1)]):
        if reference := parser.convert(html):
            yield Page(html, name, "manual", reference)


def words_of(text):
    return re.findall(r"\w+", text.lower())


def plain(text):
    return " ".join(text.replace("\N{SOFT HYPHEN}", "").split())


def parser_with(model):
    parser = ragparse.Parser(output="text")
    pipeline_of(parser).content_model = model
    return parser


def label(page):
    """Note each block's words and its ancestors' names, its label from 0 to 1, and how much that label weighs."""
    texts, plainness, headlines, page.names, page.words = [], [], [], [], []

    def note(window, features):
        headlines.extend([len(texts) + window.title] if window.title >= 0 else [])
        for entry in window.entries:
            names, node = Counter(), entry.node
            while node is not None:
                for word in node.words or ():
                    names[word] += node.scale / 256
                node = node.parent
            texts.append(entry.block.text.decode(entry.block.start, entry.block.end))
            plainness.append(round(1 - (entry.link_size + entry.seen.image_size) / (entry.size or 1)))
            page.names.append(names)
            page.words.append(Counter(word for word in entry.seen.words or () if "\ufffd" not in word))

    model = ContentModel(EMPTY, note)
    model.names.records = model.words.records = True
    parser_with(model).convert(page.html)
    if page.kind == "passages":
        page.labels, page.weights = by_passages(page, list(map(plain, texts)), plainness)
    else:
        page.labels, page.weights = by_reference(page, list(map(words_of, texts)), plainness)
    # A rule keeps the headline, which some references leave out.
    page.weights[headlines] = 0


def by_passages(page, texts, plainness):
    labels, weights = numpy.zeros(len(texts)), numpy.zeros(len(texts))
    for passage in map(plain, page.unwanted):
        rows = [row for row, text in enumerate(texts) if passage in text]
        weights[rows] += PASSAGE_WEIGHT / max(len(rows), 1)
    for passage in map(plain, page.wanted):
        if rows := [row for row, text in enumerate(texts) if passage in text]:
            row = max(rows, key=lambda row: (plainness[row], len(texts[row])))
            labels[row], weights[row] = 1, PASSAGE_WEIGHT
    return labels, weights


def by_reference(page, texts, plainness):
    labels = coverage(texts, plainness, page.reference)
    sizes = numpy.array([len(text) + 0.5 for text in texts])
    # As in F1, a word counts for more on a page that has little main content.
    weights = numpy.minimum(sizes / (0.8 * sizes @ labels + 0.2 * sizes.sum() + 20), 0.25)
    if page.kind == "manual":
        weights *= MANUAL_WEIGHT * numpy.where(labels >= 0.5, MANUAL_TEXT_WEIGHT, 1)
    return labels, weights


def coverage(texts, plainness, reference):
    """What the page repeats and the reference has once goes to the plainest copy: not a link or a picture."""
    wanted, found = words_of(reference), [word for text in texts for word in text]
    grams = {tuple(wanted[at : at + 4]) for at in range(len(wanted))}
    lines, unclaimed = {tuple(words_of(line)) for line in reference.splitlines()}, Counter(wanted)
    covered = numpy.zeros(len(found) + 4)
    for at in range(len(found)):
        if tuple(found[at : at + 4]) in grams:
            covered[at : at + 4] = 1
    ends = numpy.cumsum([len(text) for text in texts])
    shares = [covered[end - len(text) : end].sum() / (len(text) or 1) for text, end in zip(texts, ends, strict=True)]
    labels, copies = numpy.zeros(len(texts)), Counter(map(tuple, texts))
    for index in sorted(range(len(texts)), key=lambda index: (-round(shares[index], 1), -plainness[index])):
        text = texts[index]
        if share := text and (1.0 if tuple(text) in lines else shares[index]):
            claimed = Counter({word: min(count, unclaimed[word]) for word, count in Counter(text).items()})
            is_spent = copies[tuple(text)] > 1 and claimed.total() < 0.8 * len(text)
            labels[index] = 0 if is_spent else min(share, claimed.total() / len(text))
            unclaimed.subtract(claimed if labels[index] >= 0.5 else ())
    return labels
