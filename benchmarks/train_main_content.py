"""Trains the main-content model, or cross-validates it.

    python benchmarks/train_main_content.py WCXB_FOLDER [--documentation FOLDER] [--cross-validate]

WCXB_FOLDER has NNNN.html.gz pages and truth.jsonl.gz, from WCXB (Murrough Foley, 2026, CC BY 4.0). The pages of a
documentation folder are labelled by their own role="main". Features come from ragparse's own code.
"""

import argparse
import gzip
import json
import re
import tempfile
import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from statistics import mean
from urllib.parse import urlsplit

import numpy
from catboost import CatBoostClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

import ragparse
from ragparse.parser import pipeline_of
from ragparse.stages.content import columns, regions, shape
from ragparse.stages.content.model import ContentModel

FOLDS = 5
TREES = 224
# A word must occur on this many sites, so that no feature names one.
FEWEST_SITES = 6
VOCABULARY_SIZE = 3000
# Word weights are stored in thirty-seconds of log-odds.
WEIGHT_UNIT = 32
# Scripts fill in most of what these name, so saved pages hold too little of it to learn from.
KNOWN_BOILERPLATE = dict.fromkeys(
    """ad ads adsense advert advertisement advertising breadcrumb breadcrumbs consent cookie cookies gdpr newsletter
    promo share sharing signup sponsor sponsored subscribe""".split(),
    -24,
)
EMPTY = {"names": {}, "trees": []}
SEED = 0


@dataclass
class Page:
    html: str
    site: str
    reference: str | None  # None for documentation
    kind: str = "documentation by role"
    weight: float = 1.0
    labels: numpy.ndarray = field(init=False)
    weights: numpy.ndarray = field(init=False)
    names: list[Counter] = field(init=False)

    @property
    def fold(self):
        return zlib.crc32(self.site.encode()) % FOLDS


def words_of(text):
    return re.findall(r"\w+", text.lower())


def f1(got, wanted):
    got, wanted = Counter(words_of(got)), Counter(words_of(wanted))
    return 2 * (got & wanted).total() / (got.total() + wanted.total()) if got or wanted else 1.0


def read(path):
    data = path.read_bytes()
    return (gzip.decompress(data) if path.suffix == ".gz" else data).decode(errors="replace")


def load(folder, documentation):
    pages = []
    for row in map(json.loads, read(folder / "truth.jsonl.gz").strip().split("\n")):
        host = (urlsplit(row["url"]).hostname or "").split(".")
        site = ".".join(host[-3:] if len(host) > 2 and len(host[-2]) <= 3 and len(host[-1]) == 2 else host[-2:])
        pages.append(Page(read(folder / f"{row['id']}.html.gz"), site, row["main_content"], row["page_type"]))
    files = sorted(documentation.glob("*.html*")) if documentation else []
    # They are one site, and weigh as much as 120 pages.
    return pages + [Page(read(path), "documentation", None, weight=120 / len(files)) for path in files]


def parser_with(model):
    parser = ragparse.Parser(output="text")
    pipeline_of(parser).content_model = model
    return parser


def label(page):
    """Note each block's ancestors' names, and the share of it that the reference's 4-grams cover."""
    texts, plainness, in_main, page.names = [], [], [], []

    def note(window, features):
        for entry in window.entries:
            names, node, is_main = Counter(), entry.node, False
            while node is not None:
                for word in node.words or ():
                    names[word] += node.scale / 256
                is_main |= node.region == regions.MAIN
                node = node.parent
            texts.append(words_of(entry.block.text.decode(entry.block.start, entry.block.end)))
            plainness.append(round(1 - (entry.link_size + entry.image_size) / (entry.size or 1)))
            in_main.append(is_main)
            page.names.append(names)

    model = ContentModel(EMPTY, note)
    model.names.records = True
    parser_with(model).convert(page.html)
    page.labels = numpy.array(in_main if page.reference is None else coverage(texts, plainness, page.reference), float)
    sizes = numpy.array([len(text) + 0.5 for text in texts])
    # As in F1, a word counts for more on a page that has little main content.
    page.weights = numpy.minimum(page.weight * sizes / (0.8 * sizes @ page.labels + 0.2 * sizes.sum() + 20), 0.25)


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


def thinned(weights):
    """Most blocks weigh little. Keep a sample of those, with the weight of the rest."""
    chances = numpy.minimum(2 * weights / weights.mean(), 1)
    return numpy.random.default_rng(SEED).random(len(weights)) < chances, weights / chances


class NameModels:
    """Logistic regressions on the words in the names of each block's ancestors, for any choice of folds."""

    def __init__(self, pages):
        self.labels = numpy.concatenate([page.labels for page in pages]) >= 0.5
        self.rows, self.weights = thinned(numpy.concatenate([page.weights for page in pages]))
        self.folds = numpy.concatenate([numpy.full(len(page.labels), page.fold) for page in pages])
        sites = defaultdict(set)
        for page in pages:
            for word in set().union(*page.names):
                sites[word].add(page.site)
        common = [word for word in sorted(sites) if len(sites[word]) >= FEWEST_SITES]
        self.words = sorted(common, key=lambda word: -len(sites[word]))[:VOCABULARY_SIZE]
        self.table = (
            DictVectorizer(sort=False)
            .fit([dict.fromkeys(self.words, 1)])
            .transform(names for page in pages for names in page.names)
        )

    @cache  # noqa: B019
    def without(self, folds):
        rows, fit = self.rows & ~numpy.isin(self.folds, list(folds)), LogisticRegression(C=0.5, max_iter=300)
        fit.fit(self.table[rows], self.labels[rows], sample_weight=self.weights[rows])
        weights = zip(self.words, numpy.round(fit.coef_[0] * WEIGHT_UNIT).astype(int).tolist(), strict=True)
        found = {word: weight for word, weight in weights if weight}
        return found | {word: min(weight, found.get(word, 0)) for word, weight in KNOWN_BOILERPLATE.items()}


def features_of(pages, names):
    found = []

    def note(window, features):
        matrix = numpy.frombuffer(features.matrix.extract(0, features.matrix.size), numpy.uint8)
        found.append(matrix.reshape(columns.COUNT, features.stride)[:, : len(window.entries)].T)

    parser = parser_with(ContentModel(EMPTY | {"names": names}, note))
    for page in pages:
        parser.convert(page.html)
    return found


def train(pages, name_models, held_out=frozenset()):
    """The trees learn from name scores that were fitted without each page's own site, as they will be in use."""
    random, matrices, used = numpy.random.default_rng(SEED), [], []
    for fold in set(range(FOLDS)) - held_out:
        names = name_models.without(held_out | {fold})
        # Some pages go without their class names, as a page with generated ones does.
        tags = {word: weight for word, weight in names.items() if word.endswith("\0")}
        chosen = [(page, random.random() < 0.1) for page in pages if page.fold == fold]
        for vocabulary in (names, tags):
            group = [page for page, is_nameless in chosen if is_nameless == (vocabulary is tags)]
            matrices += features_of(group, vocabulary)
            used += group
    labels, weights = (numpy.concatenate([getattr(page, name) for page in used]) for name in ("labels", "weights"))
    booster = CatBoostClassifier(
        iterations=TREES,
        depth=shape.DEPTH,
        learning_rate=0.1,
        loss_function="CrossEntropy",
        l2_leaf_reg=10,
        random_strength=20,
        leaf_estimation_iterations=1,
        rsm=0.25,
        border_count=32,
        random_seed=SEED,
        verbose=False,
        allow_writing_files=False,
    )
    rows, weights = thinned(weights)
    booster.fit(numpy.concatenate(matrices)[rows], labels[rows], sample_weight=weights[rows] / weights[rows].mean())
    return {"names": name_models.without(held_out), "trees": export(booster)}


def export(booster):
    with tempfile.TemporaryDirectory() as folder:
        booster.save_model(f"{folder}/model.json", format="json")
        saved = json.loads(Path(folder, "model.json").read_text())
    exported = []
    for tree in saved["oblivious_trees"]:
        # CatBoost's first question is a leaf's lowest bit, and ragparse's its highest. No byte is over 255.
        splits = [{"float_feature_index": 0, "border": 255}] * (shape.DEPTH - len(tree["splits"])) + tree["splits"][
            ::-1
        ]
        leaves = [round(value * shape.UNIT) for value in tree["leaf_values"]]
        exported.append(
            {
                "columns": [split["float_feature_index"] for split in splits],
                "thresholds": [int(split["border"]) for split in splits],
                "leaves": leaves + [0] * (shape.LEAVES - len(leaves)),
            }
        )
    return exported


def cross_validate(pages, name_models, with_peer):
    scores = defaultdict(lambda: defaultdict(list))
    for fold in range(FOLDS):
        data = train(pages, name_models, frozenset([fold]))
        extractors = {
            "ragparse": parser_with(ContentModel(data)).convert,
            "keep all": ragparse.Parser(output="text").convert,
        }
        if with_peer:
            import trafilatura

            extractors["trafilatura"] = lambda html: trafilatura.extract(html) or ""
        for page in pages:
            for name, extract in extractors.items() if page.fold == fold and page.reference is not None else ():
                score = f1(extract(page.html), page.reference)
                scores[name][page.kind].append(score)
                scores[name]["all"].append(score)
    for name, kinds in scores.items():
        print(f"{name:14}", *(f"{kind} {mean(values):.3f}" for kind, values in sorted(kinds.items())), sep="  ")


def main():
    line = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    line.add_argument("folder", type=Path)
    line.add_argument("--documentation", type=Path, metavar="FOLDER")
    line.add_argument("--cross-validate", action="store_true", help="print word F1 by five folds of whole sites")
    line.add_argument("--peer", action="store_true", help="score trafilatura on the same pages")
    line.add_argument("-o", type=Path, default=Path(__file__).parents[1] / "ragparse/stages/content/model.json")
    given = line.parse_args()
    pages = load(given.folder, given.documentation)
    for page in pages:
        label(page)
    pages = [page for page in pages if len(page.labels) or page.reference is not None]
    name_models = NameModels(pages)
    if given.cross_validate:
        cross_validate(pages, name_models, given.peer)
    else:
        credit = "Trained on WCXB by Murrough Foley (2026), CC BY 4.0"
        given.o.write_text(json.dumps({"credit": credit} | train(pages, name_models), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
