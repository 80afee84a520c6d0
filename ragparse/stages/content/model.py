"""The trained model. benchmarks/train_main_content.py makes model.json, which credits the data."""

import json
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any

from ragparse.stages.content.forest import Forest
from ragparse.stages.content.vocabulary import Vocabulary


class ContentModel:
    def __init__(self, data: dict[str, Any], on_window: Callable[..., None] | None = None) -> None:
        self.names = Vocabulary(data["names"])
        self.words = Vocabulary(data["words"])
        self.first, self.second = Forest(data["first"]), Forest(data["second"])
        self.on_window = on_window
        """For training: called with each window and its features."""


@cache
def shipped_model() -> ContentModel:
    return ContentModel(json.loads(files("ragparse.stages.content").joinpath("model.json").read_bytes()))
