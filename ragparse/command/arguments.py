"""The command line. The parser's flags are made from its options, so the two cannot drift apart."""

import argparse
from collections.abc import Container
from pathlib import Path
from typing import Any

import ragparse
from ragparse.options import CHUNKING, FLAT_FIELDS, Style, choices_of, from_flat
from ragparse.sources.options import READ_OPTIONS, ReadOptions, with_defaults

_SOURCES = "files, globs, folders, archives, or http(s) URLs; - or nothing for standard input"


def _positive(text: str) -> int:
    if not text.isdigit() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def command_line() -> argparse.ArgumentParser:
    line = argparse.ArgumentParser(prog="ragparse", description=ragparse.__doc__)
    build = "compiled" if ragparse.COMPILED else "interpreted"
    line.add_argument("--version", action="version", version=f"ragparse {ragparse.__version__} ({build})")
    commands = line.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def add(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose[0].upper() + purpose[1:] + ".")

    chunk = add("chunk", "write one chunk a line, as JSON")
    chunk.add_argument(
        "-o",
        dest="output_path",
        type=Path,
        metavar="FILE",
        help="write to FILE, which appears once it is whole: .jsonl, also with .gz, .zst, .bz2 or .xz, or .parquet",
    )
    chunk.add_argument("--resume", action="store_true", help="go on from where an interrupted run to FILE stopped")
    chunk.add_argument("-j", "--workers", type=_positive, metavar="N", help="processes (default: one a core)")
    chunk.add_argument("-q", "--quiet", action="store_true", help="no progress bar or summary")
    chunk.add_argument("-v", "--verbose", action="store_true", help="say what is skipped, and why")
    _add_reading(chunk, ())

    convert = add("convert", "write whole documents as Markdown or text; --links inline keeps URLs")
    convert.add_argument("-o", dest="output_path", metavar="PATH", help="write to this file, or into this folder")
    convert.add_argument("--output-dir", type=Path, metavar="FOLDER", help="write a file for each document here")
    convert.add_argument("-f", "--overwrite", "--force", action="store_true", help="replace files that exist")
    _add_reading(convert, CHUNKING)

    _add_reading(add("inspect", "write a page's metadata, outline, links, images, code and tables as JSON"), CHUNKING)

    show = add("show", "print the chunks with their boundaries, sizes, heading paths and overlap")
    show.add_argument("--color", choices=["auto", "always", "never"], default="auto", help="(default: on a terminal)")
    _add_reading(show, ())

    serve = add("serve", "run the HTTP service and its preview page")
    serve.add_argument("--host", default="127.0.0.1", help="(default: %(default)s)")
    serve.add_argument("--port", type=int, default=8000, help="(default: %(default)s)")
    serve.add_argument("--root", type=Path, metavar="FOLDER", help="let /api/parse-file read under this folder")
    serve.add_argument("--max-content", type=_positive, metavar="BYTES", help="for /api/parse (default: 16 MB)")
    serve.add_argument("--max-upload", type=_positive, metavar="BYTES", help="for /api/chunks (default: no limit)")
    return line


def _add_reading(command: argparse.ArgumentParser, left_out: Container[str]) -> None:
    command.add_argument("sources", nargs="*", default=["-"], metavar="SOURCE", help=_SOURCES)
    group = command.add_argument_group("input")
    for name, option in READ_OPTIONS.items():
        is_shown = option.default not in (None, False, ())
        flag, meaning = f"--{name.replace('_', '-')}", option.meaning + f" (default: {option.default})" * is_shown
        if isinstance(option.default, bool):
            group.add_argument(flag, action="store_true", help=meaning)
        elif option.default == ():
            group.add_argument(flag, action="append", metavar=option.placeholder, help=f"{meaning}; may be repeated")
        else:
            kind = _positive if isinstance(option.default, int) else str
            choices = ragparse.Parser.formats if name == "format" else None
            group.add_argument(flag, type=kind, choices=choices, metavar=option.placeholder, help=meaning)
    chunks, content, style = map(command.add_argument_group, ["chunks", "content", "Markdown style"])
    for name, field in FLAT_FIELDS.items():
        if name in left_out:
            continue
        details: dict[str, Any] = {"help": (field.description or "").replace("%", "%%")}
        if field.annotation is bool:
            details["action"] = argparse.BooleanOptionalAction if field.default else "store_true"
        elif choices := choices_of(field):
            details["choices"] = choices
        elif name in ("include", "exclude"):
            details |= {"action": "append", "metavar": "SELECTOR"}
        else:
            details["metavar"] = "N" if field.annotation is int else "1,2" if name == "split_levels" else "TEXT"
        if field.default and isinstance(field.default, int | str) and field.annotation is not bool:
            details["help"] += f" (default: {field.default})"
        group = chunks if name in CHUNKING else style if name in Style.model_fields else content
        group.add_argument(f"--{name.replace('_', '-')}", default=None, **details)


def parser_of(given: argparse.Namespace) -> ragparse.Parser:
    return ragparse.Parser(**from_flat({name: getattr(given, name, None) for name in FLAT_FIELDS}))


def read_options_of(given: argparse.Namespace) -> ReadOptions:
    if (given.url or given.name) and (len(given.sources) > 1 or Path(given.sources[0]).is_dir()):
        raise ragparse.InputError("--url and --name are for one document; for a folder use --base-url")
    return with_defaults(vars(given))
