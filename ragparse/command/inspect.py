"""`ragparse inspect`."""

import argparse
from collections.abc import Iterable

from ragparse.command import arguments
from ragparse.command.each import for_each
from ragparse.crawl.listing import Entry
from ragparse.inspection import inspect
from ragparse.jobs import Job
from ragparse.parser import pipeline_of


def run(given: argparse.Namespace) -> int:
    parser = arguments.parser_of(given)

    def write(entry: Entry, job: Job, pieces: Iterable[bytes]) -> None:
        print(inspect(parser, pipeline_of(parser), job, pieces).model_dump_json(indent=2))

    return for_each(given, write)
