"""Turns the `tokenizer` option into a function that counts tokens."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from ragparse.errors import SetupError

if TYPE_CHECKING:
    from tiktoken import Encoding

_ADDITIVE = frozenset(["gpt2", "r50k_base", "p50k_base", "p50k_edit", "cl100k_base", "o200k_base", "o200k_harmony"])


class Counter(NamedTuple):
    count: Callable[[str], int]
    overhead: int  # the count of an empty text, such as a model's start and end tokens
    is_additive: bool  # whether the counts of two texts add up when the second starts a new word


def counter_for(tokenizer: Any) -> Counter:
    if isinstance(tokenizer, str):
        tokenizer = _load(tokenizer)
    if "tiktoken" in sys.modules and isinstance(tokenizer, sys.modules["tiktoken"].Encoding):
        # "Ordinary", since "<|endoftext|>" in a page is text.
        encode = tokenizer.encode_ordinary
        return Counter(lambda text: len(encode(text)), 0, tokenizer.name in _ADDITIVE)
    overhead = tokenizer("") if callable(tokenizer) else None
    if not isinstance(overhead, int):
        raise ValueError(
            "tokenizer must be the name of a tiktoken encoding or model, a tiktoken.Encoding, or a function from "
            "a text to its number of tokens, such as `lambda text: len(hugging_face_tokenizer.encode(text))`"
        )
    return Counter(tokenizer, overhead, False)


def _load(name: str) -> "Encoding":
    import tiktoken

    known = tiktoken.list_encoding_names()
    try:
        name = name if name in known else tiktoken.encoding_name_for_model(name)
    except KeyError:
        raise ValueError(f"tokenizer {name!r} is neither a model that tiktoken knows nor one of {known}") from None
    try:
        return tiktoken.get_encoding(name)
    except (OSError, ValueError) as error:
        raise SetupError(
            f"tiktoken could not download the {name} vocabulary. To work offline, set TIKTOKEN_CACHE_DIR to a folder, "
            f"run `tiktoken.get_encoding({name!r})` once on a machine with a network, and copy that folder here; "
            "or pass a tiktoken.Encoding or a counting function as the tokenizer"
        ) from error
