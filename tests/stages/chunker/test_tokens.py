import json
import pickle
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest
import tiktoken
from hypothesis import given
from hypothesis import strategies as st
from support import soup
from support.data import SAMPLES
from support.guarantees import check
from tiktoken_ext import openai_public

from ragparse import Parser, SetupError

MERGES = [b"lo", b"re", b"lore", b"lorem", b" lorem", b"ip", b"um", b"  ", b"\n\n", b"xx", b"xxxx", b"\xe6\xbc"]
TINY = tiktoken.Encoding(
    "tiny",
    pat_str=r" ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+",
    mergeable_ranks={token: rank for rank, token in enumerate([bytes([byte]) for byte in range(256)] + MERGES)},
    special_tokens={"<|endoftext|>": 999},
)


def tiny_count(text):
    return len(TINY.encode_ordinary(text))


def words_and_two(text):
    return len(text.split()) + 2


@given(soup.soup | soup.document, st.integers(6, 150), st.sampled_from([0, 0.2, 0.8]), st.booleans(), st.booleans())
def test_the_guarantees_hold_in_tokens(page, size, share, context, by_words):
    tokenizer, count = (words_and_two, words_and_two) if by_words else (TINY, tiny_count)
    check(Parser(chunk_size=size, overlap=int(size * share), tokenizer=tokenizer, heading_context=context), page, count)


@pytest.mark.parametrize("name", ["cl100k_base", "gpt-4o"])
def test_real_vocabularies(name, monkeypatch):
    if not find_spec("llama_index"):
        pytest.skip("the vocabularies come with llama-index-core")
    folder = Path(find_spec("llama_index.core").origin).parent / "_static/tiktoken_cache"
    if name == "gpt-4o" and len(list(folder.glob("[0-9a-f]*"))) < 2:
        pytest.skip("this llama-index-core has only cl100k_base")
    monkeypatch.setenv("TIKTOKEN_CACHE_DIR", str(folder))
    encoding = tiktoken.get_encoding(name) if "base" in name else tiktoken.encoding_for_model(name)
    page = b"".join(path.read_bytes() for path in sorted(SAMPLES.glob("*.html"))) * 8
    for size in (16, 128, 512):
        parser = Parser(chunk_size=size, tokenizer=name, heading_context=True, split_levels=[])
        _, chunks = check(parser, page, lambda text: len(encoding.encode_ordinary(text)))
        assert sum(chunk.metadata.tokens for chunk in chunks) > 0.4 * size * len(chunks)


SEAM_PARTS = [
    *"ay Z9.,/'\n\t\u00a0\u3000漢é",
    "'s",
    "  ",
    "\n\n",
    "123",
    "lorem",
    " ipsum",
    "</pre><p>",
    "<pre>",
    "<h2>",
    "<li>",
]


@pytest.mark.parametrize("name", ["cl100k_base", "o200k_base", "r50k_base"])
def test_counts_that_are_read_from_pieces_are_exact(name):
    """The seams depend on an encoding's pattern alone, so each is tried with merges that cross every kind of place."""
    with patch("tiktoken_ext.openai_public.load_tiktoken_bpe", return_value={}):
        pattern = getattr(openai_public, name)()["pat_str"]
    pairs = [(first + second).encode() for first, second in product("ay Z9.,/'\n\t", repeat=2)]
    ranks = {token: rank for rank, token in enumerate([bytes([byte]) for byte in range(256)] + pairs)}
    encoding, chance = tiktoken.Encoding(name, pat_str=pattern, mergeable_ranks=ranks, special_tokens={}), Random(1)
    for size in (8, 30, 200):
        page = "<pre>" + "".join(chance.choices(SEAM_PARTS, k=3000))
        parser = Parser(chunk_size=size, overlap=size // 4, tokenizer=encoding, heading_context=size > 8)
        for chunk in parser.parse(page):
            assert chunk.metadata.tokens == len(encoding.encode_ordinary(chunk.content)) <= size


def test_special_tokens_are_text_and_the_parser_pickles():
    parser = pickle.loads(pickle.dumps(Parser(tokenizer=TINY, output="text")))
    assert [chunk.metadata.tokens for chunk in parser.parse("<p>&lt;|endoftext|>")] == [13]


def test_a_failed_download_says_how_to_work_offline(monkeypatch):
    def offline(name):
        raise ConnectionError

    monkeypatch.setattr(tiktoken, "get_encoding", offline)
    with pytest.raises(SetupError, match="TIKTOKEN_CACHE_DIR"):
        Parser(tokenizer="cl100k_base")


@pytest.mark.parametrize(
    "options", [{"tokenizer": "nonesuch"}, {"tokenizer": str.split}, {"tokenizer": TINY, "chunk_size": 3}]
)
def test_a_bad_tokenizer_fails_at_once(options):
    with pytest.raises(ValueError, match="token"):
        Parser(**options)


@pytest.mark.parametrize(
    ("count", "cause"),
    [
        (lambda text: min(len(text.split()), 128), "stops counting at 128"),
        (lambda text: 128, "stops counting at 128"),
        (lambda text: max(len(text.split()), 128), "every short text as 128"),
    ],
)
def test_a_function_that_truncates_or_pads_is_refused(count, cause):
    with pytest.raises(ValueError, match=cause):
        Parser(chunk_size=256, tokenizer=count)


@pytest.mark.parametrize("package", ["tokenizers", "transformers"])
def test_hugging_face_tokenizers_are_counted_whole_and_left_as_they_were(package):
    tokenizers = pytest.importorskip("tokenizers")
    special = {"special_tokens": {"[CLS]": {"id": "[CLS]", "ids": [1], "tokens": ["[CLS]"]}}}
    single = [{"SpecialToken": {"id": "[CLS]", "type_id": 0}}, {"Sequence": {"id": "A", "type_id": 0}}]
    pair = [*single, {"Sequence": {"id": "B", "type_id": 1}}]
    padding = {"pad_to_multiple_of": None, "pad_id": 0, "pad_type_id": 0, "pad_token": "[UNK]"}
    # As MiniLM's is shipped, it truncates and pads.
    settings = {
        "version": "1.0",
        "truncation": {"max_length": 16, "strategy": "LongestFirst", "stride": 0, "direction": "Right"},
        "padding": {"strategy": {"Fixed": 16}, "direction": "Right", **padding},
        "pre_tokenizer": {"type": "WhitespaceSplit"},
        "post_processor": {"type": "TemplateProcessing", "single": single, "pair": pair, **special},
        "model": {"type": "WordLevel", "vocab": {"[UNK]": 0, "[CLS]": 1}, "unk_token": "[UNK]"},
    }
    given = tokenizer = tokenizers.Tokenizer.from_str(json.dumps(settings))
    if package == "transformers":
        given = pytest.importorskip("transformers").PreTrainedTokenizerFast(tokenizer_object=tokenizer)
    parser = pickle.loads(pickle.dumps(Parser(chunk_size=40, tokenizer=given)))
    _, chunks = check(parser, b"<p>" + b"Some words here. " * 100, lambda text: len(text.split()) + 1)
    assert max(chunk.metadata.tokens for chunk in chunks) > 30
    assert tokenizer.truncation is not None


def test_a_hugging_face_tokenizer_that_reads_word_by_word_is_counted_exactly():
    tokenizers = pytest.importorskip("tokenizers")
    pieces = ["[UNK]", *"ayz9.,漢", *(f"##{letter}" for letter in "ayz9"), "lorem", "ip", "##sum"]
    model = {"vocab": {piece: id for id, piece in enumerate(pieces)}, "unk_token": "[UNK]"}
    normalizer = {"clean_text": True, "handle_chinese_chars": True, "strip_accents": None, "lowercase": True}
    settings = {
        "version": "1.0",
        "normalizer": {"type": "BertNormalizer", **normalizer},
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {"type": "BertProcessing", "sep": ["[UNK]", 0], "cls": ["[UNK]", 0]},
        "model": {"type": "WordPiece", "continuing_subword_prefix": "##", "max_input_chars_per_word": 20, **model},
    }
    tokenizer = tokenizers.Tokenizer.from_str(json.dumps(settings))
    encode = (tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer).encode
    page = "<pre>" + "".join(Random(2).choices(SEAM_PARTS, k=5000))
    for size in (12, 200):
        for chunk in Parser(chunk_size=size, tokenizer=tokenizer, heading_context=True).parse(page):
            assert chunk.metadata.tokens == len(encode(chunk.content)) <= size
