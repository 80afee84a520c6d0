"""`ragparse inspect`."""

import argparse
from collections.abc import Iterable

from ragparse.command import arguments
from ragparse.command.each import for_each
from ragparse.core.documents import DocumentInfo
from ragparse.parser import pipeline_of


def run(given: argparse.Namespace) -> int:
    parser = arguments.parser_of(given)

    def write(relative: str, info: DocumentInfo, pieces: Iterable[bytes]) -> None:
        print(pipeline_of(parser).inspect(info, pieces).model_dump_json(indent=2))

    return for_each(given, write)
