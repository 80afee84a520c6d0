"""Runs the model's boosted trees.

The trees are oblivious: every node of one level asks the same question, which is whether one feature is above a
threshold. So a tree can be run over many blocks at once, with no branches.
"""

from ragparse.core import native
from ragparse.core.buffer import Buffer
from ragparse.stages.content import shape
from ragparse.stages.content.features import Features


class Forest:
    def __init__(self, trees: list[dict[str, list[int]]]) -> None:
        if len(trees) > shape.MOST_TREES:
            raise ValueError(f"a forest has at most {shape.MOST_TREES} trees")
        self.count = len(trees)
        if native.NEEDS_LISTS:
            self.columns, self.thresholds = native.zeros(shape.QUESTION_ROOM), native.zeros(shape.QUESTION_ROOM)
            self.leaves = native.zeros(shape.LEAF_ROOM)
        for number, tree in enumerate(trees):
            for level in range(shape.DEPTH):
                self.columns[number * shape.DEPTH + level] = tree["columns"][level]
                self.thresholds[number * shape.DEPTH + level] = tree["thresholds"][level]
            for leaf in range(shape.LEAVES):
                self.leaves[number * shape.LEAVES + leaf] = tree["leaves"][leaf]


class Scorer:
    def __init__(self) -> None:
        self.places = Buffer()  # for each block, a bit for each answer so far; in the end, the index of its leaf
        self.places.reserve(shape.BATCH)
        if native.NEEDS_LISTS:
            self.totals = native.zeros(shape.BATCH)

    def score(self, trees: Forest, features: Features, first: int, count: int) -> None:
        """Put in `totals` the log-odds, times UNIT, of `count` blocks from `first`. `count` is at most BATCH."""
        places, totals = self.places.data, self.totals
        matrix, leaves = features.matrix.data, trees.leaves
        for row in range(count):
            totals[row] = 0
        for tree in range(trees.count):
            for row in range(count):
                places[row] = 0
            for question in range(tree * shape.DEPTH, (tree + 1) * shape.DEPTH):
                start, threshold = trees.columns[question] * features.stride + first, trees.thresholds[question]
                for row in range(count):
                    places[row] += places[row] + (matrix[start + row] > threshold)
            start = tree * shape.LEAVES
            for row in range(count):
                totals[row] += leaves[start + places[row]]
