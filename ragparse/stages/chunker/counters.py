"""Turns the `tokenizer` option into a function that counts tokens."""

import copy
import re
import sys
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from ragparse.core import limits
from ragparse.errors import SetupError

if TYPE_CHECKING:
    from tiktoken import Encoding

# The most tokens that one character can take, since it has up to four bytes.
_TOKENS_OF_ONE_CHARACTER = 4
# The tiktoken encodings in which no token spans a seam (see seams.py).
_ADDITIVE = frozenset(["gpt2", "r50k_base", "p50k_base", "p50k_edit", "cl100k_base", "o200k_base", "o200k_harmony"])


class TokenCounter:
    def __init__(self, count: Callable[[str], int], additive: Any = None, offsets: Any = None) -> None:
        """If no token spans a seam, give either the tiktoken encoding or a function to each token's range in a text."""
        self.offsets = offsets
        self.count = count
        self.overhead = count("")  # such as a model's start and end tokens
        # The same few words, headings and table headers are counted again and again at the ends of chunks.
        self.count_short = lru_cache(limits.SHORT_TEXTS)(lambda text: count(text.decode()))
        self.encode: Any = additive and additive.encode_ordinary
        self.spell: Any = additive and additive.decode_single_token_bytes
        # Each token's size in bytes, or 0 until it has been met.
        self.token_sizes = bytearray(additive.n_vocab if additive else 0)


def counter_for(tokenizer: Any, chunk_size: int) -> TokenCounter:
    counter = _counter(tokenizer, chunk_size)
    if chunk_size < (smallest := counter.overhead + _TOKENS_OF_ONE_CHARACTER):
        raise ValueError(f"chunk_size must be at least {smallest} tokens")
    return counter


def _counter(tokenizer: Any, chunk_size: int) -> TokenCounter:
    if isinstance(tokenizer, str):
        tokenizer = _load(tokenizer)
    if _is_instance(tokenizer, "tiktoken", "Encoding"):
        # Plain `encode` would raise an error on a page that contains a special token such as "<|endoftext|>".
        encode = tokenizer.encode_ordinary
        return TokenCounter(lambda text: len(encode(text)), tokenizer if tokenizer.name in _ADDITIVE else None)
    if counter := _hugging_face_counter(tokenizer):
        return counter
    overhead = tokenizer("") if callable(tokenizer) else None
    if not isinstance(overhead, int):
        raise ValueError(
            "tokenizer must be the name of a tiktoken encoding or model, a tiktoken.Encoding, a Hugging Face "
            "tokenizer, or a function from a text to its number of tokens"
        )
    _refuse_fixed_counts(tokenizer, overhead, chunk_size)
    return TokenCounter(tokenizer)


def _is_instance(value: object, package: str, name: str) -> bool:
    """`isinstance` without importing the package: if nobody has imported it, it can have no instances."""
    return package in sys.modules and isinstance(value, getattr(sys.modules[package], name, ()))


def _hugging_face_counter(tokenizer: Any) -> TokenCounter | None:
    """A counter for a Hugging Face tokenizer, or None if this is not one.

    It counts the model's start and end tokens, and neither truncates nor pads. The caller's tokenizer is not changed.
    """
    if _is_instance(tokenizer, "transformers", "PreTrainedTokenizerBase"):
        if not hasattr(tokenizer, "backend_tokenizer"):
            return TokenCounter(
                lambda text: len(tokenizer.encode(text, truncation=False, padding=False, verbose=False))
            )
        tokenizer = tokenizer.backend_tokenizer
    if _is_instance(tokenizer, "tokenizers", "Tokenizer") and hasattr(tokenizer, "compile"):
        tokenizer = tokenizer.compile()
    if _is_instance(tokenizer, "tokenizers", "CompiledTokenizer"):
        return TokenCounter(lambda text: len(tokenizer.encode(text, truncation=None, padding=None)))
    if not (hasattr(tokenizer, "no_truncation") and hasattr(tokenizer, "no_padding")):
        return None
    # Before version 1 of tokenizers, these are settings of the object and not of the call.
    own = copy.deepcopy(tokenizer)
    own.no_truncation()
    own.no_padding()
    offsets = (lambda text: own.encode(text, add_special_tokens=False).offsets) if _reads_word_by_word(own) else None
    return TokenCounter(lambda text: len(own.encode(text)), offsets=offsets)


def _reads_word_by_word(tokenizer: Any) -> bool:
    """Whether it drops white space before it looks anything up, as BERT's and so most embedding models' do."""
    parts = [type(getattr(tokenizer, name, None)).__name__ for name in ("pre_tokenizer", "normalizer")]
    if parts[0] not in ("BertPreTokenizer", "Whitespace", "WhitespaceSplit") or parts[1] not in (
        "BertNormalizer",
        "NoneType",
    ):
        return False
    return not any(re.search(r"\s", token.content) for token in tokenizer.get_added_tokens_decoder().values())


def _refuse_fixed_counts(count: Callable[[str], int], overhead: int, chunk_size: int) -> None:
    """Reject a function that truncates or pads, since its counts do not show whether a chunk fits."""

    def count_of(sentences: int) -> int:
        return count("".join(f"Word {number}.\n\n" for number in range(sentences)))

    sentences = min(max(chunk_size, 256), 50_000)
    if (most := count_of(sentences)) >= count_of(2 * sentences):
        fault = f"stops counting at {most} tokens"
    elif overhead and count_of(4) == overhead:
        fault = f"counts every short text as {overhead} tokens"
    else:
        return
    raise ValueError(
        f"the tokenizer function {fault}. Turn its truncation and padding off, or pass a Hugging Face tokenizer itself"
    )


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
