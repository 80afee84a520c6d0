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


@pytest.mark.parametrize("label", ["iso-8859-1", "gb2312", "shift_jis"])
def test_utf8_under_a_stale_declaration(label):
    page = f"<meta charset={label}><p>Café Müller, 绿茶".encode()
    assert ragparse.to_text(page) == ragparse.to_text(in_pieces(page)) == "Café Müller, 绿茶"


def test_utf8_with_a_damaged_character_is_still_utf8():
    page = "<meta charset=latin1><p>Crème brûlée, très sucré".encode()[:-1] + b"..."
    assert ragparse.to_text(page) == "Crème brûlée, très sucr\ufffd..."


def test_the_guess_is_made_from_the_text_and_not_from_an_early_sign():
    text = "Съешь ещё этих мягких французских булок, да выпей же чаю."
    assert ragparse.to_text(f"<!-- © --><script>{'x=1;' * 50_000}</script><p>{text}".encode("cp1251")) == text


@pytest.mark.parametrize(
    ("page", "text"), [(b"<meta charset=euc-jp>\xad\xa1\xc6\xfc", "①日"), (b"<meta charset=big5>5\xa3\xe1", "5€")]
)
def test_the_characters_that_only_browsers_know(page, text):
    assert ragparse.to_text(page) == text


@pytest.mark.parametrize("codec", ["gb18030", "shift_jis", "euc-jp", "iso-2022-jp", "utf-16", "utf-32"])
def test_no_character_is_cut_between_two_steps(codec):
    text = ("茶" * 997 + "a" + "𠀀" * (codec in ("gb18030", "utf-16"))) * 40
    page, given = f"<meta charset={codec}><p>{text}".encode(codec), codec if codec == "utf-32" else None
    assert ragparse.to_text(page, encoding=given) == ragparse.to_text(in_pieces(page), encoding=given) == text


@pytest.mark.parametrize("page", ["<p>да".encode("utf-16-le"), "\ufeff<p>да".encode("utf-16-be")])
def test_utf16_is_little_endian_unless_it_is_marked(page):
    assert ragparse.to_text(page, encoding="utf-16") == "да"


def test_markdown_in_an_old_encoding_ignores_its_examples():
    text = f'`<META CHARSET="utf-8">` {TEXTS["cp1252"]}'
    assert ragparse.to_text(text.encode("cp1252"), format="markdown").endswith(TEXTS["cp1252"])


@pytest.mark.parametrize(
    ("codec", "start", "text"), [("cp1252", "NESCAFÉ®", "Café crème, très sucré"), ("gbk", "系统", "绿茶没有经过发酵")]
)
def test_a_start_that_is_utf8_by_chance_does_not_overrule_the_declaration(codec, start, text):
    page = f"<meta charset={codec}><p>{start}<style>{'a{}' * 20_000}</style><p>{text}".encode(codec)
    assert ragparse.to_text(page) == f"{start}\n\n{text}"


def test_a_page_that_declares_utf8_is_never_kept_waiting():
    assert ragparse.Parser().stream().feed("<meta charset=utf-8><p>Café".encode() + b"<p>Some words here." * 100)


@pytest.mark.parametrize(("codec", "text"), [("iso-2022-kr", "대한민국"), ("hz", "绿茶"), ("iso-2022-jp", "日本語")])
def test_an_encoding_with_shifts_keeps_its_state(codec, text):
    assert ragparse.to_text(f"<p>{text * 12_000}".encode(codec), encoding=codec) == text * 12_000


@pytest.mark.parametrize(
    "page", ["<p>Café crème<meta".encode("cp1252"), "<p>Café crème".encode().replace(b"<p>", "<METAé>".encode())]
)
def test_a_sample_that_ends_with_meta(page):
    assert ragparse.to_text(page) == "Café crème"
