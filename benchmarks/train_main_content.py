"""Trains the main-content model, or cross-validates it. docs/main-content.md says what DATA holds.

    python benchmarks/train_main_content.py DATA [--cross-validate]

Features come from ragparse's own code.
"""

import argparse
import json
import tempfile
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from statistics import mean

import numpy
from catboost import CatBoostClassifier, Pool
from labelled_pages import EMPTY, FOLDS, label, load, parser_with, plain, words_of
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

import ragparse
from ragparse.stages.content import columns, shape
from ragparse.stages.content.model import ContentModel

CREDIT = (
    "Trained on WCXB (Murrough Foley, 2026, CC BY 4.0), trafilatura's evaluation pages (Adrien Barbaresi, Apache-2.0), "
    "Mozilla Readability's test pages (Apache-2.0) and manuals from Debian's packages"
)
TREES = {"first": 112, "second": 112}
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
# Log-odds added to every block. In cross-validation, this leaks a tenth fewer passages and loses about as many.
BIAS = -0.15
SEED = 0


def joined(pages, name):
    return numpy.concatenate([getattr(page, name) for page in pages])


def thinned(weights):
    """Most blocks weigh little. Keep a sample of those, with the weight of the rest."""
    chances = numpy.minimum(2 * weights / weights.mean(), 1)
    rows = numpy.random.default_rng(SEED).random(len(weights)) < chances
    return rows, weights[rows] / chances[rows]


class WordModels:
    """Logistic regressions on each block's "words", or on the "names" of its ancestors, for any choice of folds."""

    def __init__(self, pages, part, known):
        rows, self.weights = thinned(joined(pages, "weights"))
        self.labels, self.known = joined(pages, "labels")[rows] >= 0.5, known
        self.folds = numpy.concatenate([numpy.full(len(page.labels), page.fold) for page in pages])[rows]
        sites = defaultdict(set)
        for page in pages:
            for word in set().union(*getattr(page, part)):
                sites[word].add(page.site)
        common = [word for word in sorted(sites) if len(sites[word]) >= FEWEST_SITES]
        self.words = sorted(common, key=lambda word: -len(sites[word]))[:VOCABULARY_SIZE]
        counts = [each for page in pages for each in getattr(page, part)]
        vectorizer = DictVectorizer(sort=False).fit([dict.fromkeys(self.words, 1)])
        self.table = vectorizer.transform(counts[row] for row in numpy.flatnonzero(rows))

    @cache  # noqa: B019
    def without(self, folds):
        rows, fit = ~numpy.isin(self.folds, list(folds)), LogisticRegression(C=0.5, max_iter=300)
        fit.fit(self.table[rows], self.labels[rows], sample_weight=self.weights[rows])
        weights = zip(self.words, numpy.round(fit.coef_[0] * WEIGHT_UNIT).astype(int).tolist(), strict=True)
        found = {word: weight for word, weight in weights if weight}
        return found | {word: min(weight, found.get(word, 0)) for word, weight in self.known.items()}


def features_of(pages, model):
    """Each block's features, and the log-odds that the model gives it so far."""
    matrices, odds = [], []

    def note(window, features):
        matrix = numpy.frombuffer(features.matrix.extract(0, features.matrix.size), numpy.uint8)
        matrices.append(matrix.reshape(columns.COUNT, features.stride)[:, : len(window.entries)].T)
        odds.extend([entry.odds for entry in window.entries])

    parser = parser_with(ContentModel(model, note))
    for page in pages:
        parser.convert(page.html)
    return numpy.concatenate(matrices), numpy.array(odds) / shape.UNIT


def groups_of(pages, word_models, held_out):
    """The trees learn from word weights that were fitted without each page's own site, as they will be in use."""
    random = numpy.random.default_rng(SEED)
    for fold in set(range(FOLDS)) - held_out:
        known = {part: models.without(held_out | {fold}) for part, models in word_models.items()}
        tags = {word: weight for word, weight in known["names"].items() if word.endswith("\0")}
        # Some pages go without their class names, as if those were generated, and some as if in an unknown language.
        variants = [known, known | {"names": tags}, known | {"words": {}}]
        chosen = [(page, random.choice(3, p=[0.8, 0.1, 0.1])) for page in pages if page.fold == fold]
        for number, variant in enumerate(variants):
            yield [page for page, choice in chosen if choice == number], variant


def train(pages, word_models, held_out=frozenset()):
    groups, forests = list(groups_of(pages, word_models, held_out)), {}
    used = [page for group, _ in groups for page in group]
    rows, weights = thinned(joined(used, "weights"))
    for name, count in TREES.items():
        found = [features_of(group, EMPTY | variant | forests) for group, variant in groups]
        matrix, odds = (numpy.concatenate(part)[rows] for part in zip(*found, strict=True))
        booster = CatBoostClassifier(
            iterations=count,
            depth=shape.DEPTH,
            learning_rate=0.1 if forests else 0.2,
            loss_function="CrossEntropy",
            l2_leaf_reg=100,
            random_strength=5,
            leaf_estimation_iterations=1,
            rsm=0.15,
            border_count=16,
            # The columns before SIZE hold the first forest's results.
            ignored_features=None if forests else list(range(columns.SIZE)),
            random_seed=SEED,
            verbose=False,
            allow_writing_files=False,
        )
        booster.fit(Pool(matrix, joined(used, "labels")[rows], weight=weights / weights.mean(), baseline=odds))
        forests[name] = export(booster)
    last = forests["second"][-1]
    last["leaves"] = [leaf + round(BIAS * shape.UNIT) for leaf in last["leaves"]]
    return {part: models.without(held_out) for part, models in word_models.items()} | forests


def export(booster):
    with tempfile.TemporaryDirectory() as folder:
        booster.save_model(f"{folder}/model.json", format="json")
        saved = json.loads(Path(folder, "model.json").read_text())
    exported = []
    for tree in saved["oblivious_trees"]:
        # CatBoost's first question is a leaf's lowest bit, and ragparse's its highest. No byte is over 255.
        padding = [{"float_feature_index": 0, "border": 255}] * (shape.DEPTH - len(tree["splits"]))
        splits = padding + tree["splits"][::-1]
        leaves = [round(value * shape.UNIT) for value in tree["leaf_values"]]
        exported.append(
            {
                "columns": [split["float_feature_index"] for split in splits],
                "thresholds": [int(split["border"]) for split in splits],
                "leaves": leaves + [0] * (shape.LEAVES - len(leaves)),
            }
        )
    return exported


def word_f1(got, wanted):
    got, wanted = Counter(words_of(got)), Counter(words_of(wanted))
    return 2 * (got & wanted).total() / (got.total() + wanted.total()) if got or wanted else 1.0


def report(name, results):
    """`results` has each page with the text that was kept of it."""
    scores, passages = defaultdict(list), Counter()
    for page, text in results:
        if page.kind == "passages":
            text = plain(text)
            passages.update("kept" if plain(passage) in text else "lost" for passage in page.wanted)
            passages.update("leaked" for passage in page.unwanted if plain(passage) in text)
        else:
            scores[page.kind].append(word_f1(text, page.reference))
            scores["all of WCXB"] += [] if page.kind in ("manual", "readability") else scores[page.kind][-1:]
    print(name, *(f"{kind} {mean(values):.3f}" for kind, values in sorted(scores.items())), sep="  ")
    print(f"    passages {2 * passages['kept'] / (passages['kept'] + passages.total()):.3f}", dict(passages))


def cross_validate(pages, word_models, with_peer):
    parsers = [parser_with(ContentModel(train(pages, word_models, frozenset([fold])))) for fold in range(FOLDS)]
    report("ragparse", ((page, parsers[page.fold].convert(page.html)) for page in pages))
    report("keep all", ((page, ragparse.to_text(page.html)) for page in pages))
    if with_peer:
        import trafilatura

        # As published, its score on the passages is without comments.
        texts = (trafilatura.extract(page.html, include_comments=page.kind != "passages") or "" for page in pages)
        report("trafilatura", zip(pages, texts, strict=True))


def prepare(data, packages):
    pages = list(load(data, packages))
    for page in pages:
        label(page)
    return pages, {"names": WordModels(pages, "names", KNOWN_BOILERPLATE), "words": WordModels(pages, "words", {})}


def main():
    line = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    line.add_argument("data", type=Path)
    line.add_argument("--packages", type=Path, default=Path("build/manuals"), help="where to keep Debian's manuals")
    line.add_argument("--cross-validate", action="store_true", help="print F1 by five folds of whole sites")
    line.add_argument("--peer", action="store_true", help="score trafilatura on the same pages")
    line.add_argument("-o", type=Path, default=Path(__file__).parents[1] / "ragparse/stages/content/model.json")
    given = line.parse_args()
    pages, word_models = prepare(given.data, given.packages)
    if given.cross_validate:
        cross_validate(pages, word_models, given.peer)
    else:
        given.o.write_text(json.dumps({"credit": CREDIT} | train(pages, word_models), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
