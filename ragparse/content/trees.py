"""Boosted oblivious trees. Every node of a level asks the same question, so a tree runs over many blocks at once."""

from ragparse.buffer import Buffer
from ragparse.content.features import Features

DEPTH = 6
LEAVES = 2**DEPTH
MOST_TREES = 256
BATCH = 256
# Leaves are log-odds times this.
UNIT = 1024


class Trees:
    def __init__(self, trees: list[dict[str, list[int]]]) -> None:
        if len(trees) > MOST_TREES:
            raise ValueError(f"a model has at most {MOST_TREES} trees")
        self.count = len(trees)
        self.columns = [0] * 1536
        self.thresholds = [0] * 1536
        self.leaves = [0] * 16384
        for number, tree in enumerate(trees):
            for level in range(DEPTH):
                self.columns[number * DEPTH + level] = tree["columns"][level]
                self.thresholds[number * DEPTH + level] = tree["thresholds"][level]
            for leaf in range(LEAVES):
                self.leaves[number * LEAVES + leaf] = tree["leaves"][leaf]


class Scorer:
    def __init__(self, trees: Trees) -> None:
        self.trees = trees
        self.places = Buffer()
        self.places.reserve(BATCH)
        self.totals = [0] * 256

    def score(self, features: Features, first: int, count: int) -> None:
        """Put in `totals` the log-odds of up to BATCH blocks."""
        trees, places, totals = self.trees, self.places.data, self.totals
        matrix, leaves = features.matrix.data, self.trees.leaves
        for row in range(count):
            totals[row] = 0
        for tree in range(trees.count):
            for row in range(count):
                places[row] = 0
            for question in range(tree * DEPTH, (tree + 1) * DEPTH):
                start, threshold = trees.columns[question] * features.stride + first, trees.thresholds[question]
                for row in range(count):
                    places[row] += places[row] + (matrix[start + row] > threshold)
            start = tree * LEAVES
            for row in range(count):
                totals[row] += leaves[start + places[row]]
