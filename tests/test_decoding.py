import gzip
import random

import pytest
from support.guarantees import in_pieces

import ragparse

TEXTS = {
    "cp1252": "Crème brûlée – “très” délicieuse, à 5 € la pièce.",
    "gb18030": "绿茶没有经过发酵，叶子细嫩，最怕高温久泡。𠀀",
    "shift_jis": "緑茶は発酵させていないので、熱いお湯に弱いです。",
    "utf-8": "Crème 绿茶 🍵",
    "utf-8-sig": "Crème 绿茶 🍵",
    "utf-16": "Crème 绿茶 🍵",
}


@pytest.mark.parametrize("encoding", TEXTS)
@pytest.mark.parametrize("padding", [0, 100_000])
def test_an_undeclared_encoding_is_found_however_late_and_however_read(encoding, padding):
    page = f"<script>{'x' * padding}</script>\r\n<p>{TEXTS[encoding]}</p>".encode(encoding)
    assert ragparse.to_text(page) == ragparse.to_text(in_pieces(page)) == TEXTS[encoding]


@pytest.mark.parametrize(("label", "codec"), [("koi8-r", "koi8-r"), ("gbk", "gb18030"), ("iso-2022-jp", "iso2022_jp")])
def test_a_declared_encoding_is_honoured(label, codec):
    assert ragparse.to_text(f"<meta charset={label}><p>да".encode(codec)) == "да"


def test_the_caller_has_the_last_word():
    assert ragparse.to_text("<meta charset=utf-8><p>да".encode("cp1251"), encoding="cp1251") == "да"
    assert ragparse.to_text("<p>да".encode("utf-16-le"), encoding="utf-16-le") == "да"
    with pytest.raises(ragparse.InputError, match="unknown encoding"):
        ragparse.to_text(b"", encoding="base64")


def test_bad_bytes_are_replaced():
    assert ragparse.to_text(b"<meta charset=utf-8><p>a\xffb\0c<img alt=\xe2\x82>") == "a\ufffdbc \ufffd"


def test_a_charset_in_markdown_is_only_an_example():
    assert "é" in ragparse.to_text("`<meta charset=koi8-r>` é".encode(), format="markdown")


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7\n1 0 obj", "a PDF"),
        (b"\x89PNG\r\n\x1a\n", "an image"),
        (gzip.compress(b"<p>a"), "compressed"),
        (random.Random(0).randbytes(5000), "binary"),
        ("<p>no byte order mark".encode("utf-16-le"), "UTF-16"),
    ],
    ids=range(5),
)
def test_binary_input_is_named(data, kind):
    with pytest.raises(ragparse.BinaryInputError, match=f"^f: .*{kind}"):
        list(ragparse.Parser().parse(in_pieces(data), name="f"))
