"""The `ragparse` command. Each subcommand is a module with a `run`, imported only when it is the one asked for."""

import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence

from pydantic import ValidationError

from ragparse.command import arguments
from ragparse.errors import RagparseError
from ragparse.options import explain

FAILED, MISUSED, INTERRUPTED = 1, 2, 130


def report(message: object) -> None:
    print("ragparse:", " ".join(str(message).splitlines()), file=sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    given = arguments.command_line().parse_args(argv)
    try:
        command = importlib.import_module(f"ragparse.command.{given.command}")
        # What has been imported lives to the end. Searching it for garbage would be a tenth of a short run.
        gc.freeze()
        status: int = command.run(given)
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        status = 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except ValidationError as error:
        report(explain(error))
        return MISUSED
    except RagparseError as error:
        report(error)
        return FAILED
    except OSError as error:
        report(
            f"{error.filename or getattr(given, 'output_path', None) or 'standard output'}: {error.strerror or error}"
        )
        status = FAILED
    # Python flushes standard output at exit, which would fail again.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return status
