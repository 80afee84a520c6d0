import gzip
import io
import re
import tarfile
import zipfile

import pytest
from support.command import run

from ragparse import BinaryInputError, Parser
from ragparse.core import limits


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(members, mode="w"):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode=mode) as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


@pytest.fixture
def crawl(tmp_path, monkeypatch):
    """Writes the files, and gives the first one's chunks by source, and its errors."""
    monkeypatch.chdir(tmp_path)

    def read(files, source=None, **call):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content)
        errors = []
        chunks = Parser().parse_many(source or next(iter(files)), on_error=lambda e: errors.append(str(e)), **call)
        return {chunk.metadata.source: chunk.content for chunk in chunks}, errors

    return read


SITE = {
    "Wiki/é.html": b"<p>One",
    "Wiki/b.md.gz": gzip.compress(b"*Two*"),
    "Wiki/robots.txt": b"Allow",
    "Wiki/logo.png": b"\x89PNG",
    "Wiki/old.doc": b"\xd0\xcf\x11\xe0",
    ".git/a.html": b"Hidden",
    "__MACOSX/Wiki/._b.html": b"\0\5",
}
FORMS = {
    "a.zip": zipped(SITE),
    "stored.ZIP": zipped(SITE, zipfile.ZIP_STORED),
    "bzip2.zip": zipped(SITE, zipfile.ZIP_BZIP2),
    "lzma.zip": zipped(SITE, zipfile.ZIP_LZMA),
    "a.zip.gz": gzip.compress(zipped(SITE)),
    "download": zipped(SITE),
    "a.tar": tarred(SITE),
    "a.tgz": tarred(SITE, "w:gz"),
    "a.tar.xz": tarred(SITE, "w:xz"),
    "backup": tarred(SITE, "w:gz"),
}


@pytest.mark.parametrize("name", FORMS)
def test_an_archive_is_read_as_a_folder(crawl, name):
    assert crawl({name: FORMS[name]}) == ({f"{name}/Wiki/é.html": "One", f"{name}/Wiki/b.md.gz": "*Two*"}, [])


@pytest.mark.parametrize("outer", [zipped, tarred])
@pytest.mark.parametrize("padding", [0, limits.HELD_RECORD_SIZE])
def test_archives_nest(crawl, outer, padding):
    inner = zipped({"b.md": "One", "a.bin": bytes(padding), "c.tar": tarred({"d.md": b"Two"})}, zipfile.ZIP_STORED)
    found = crawl({"export": outer({"Part-1.zip": inner})})
    assert found == ({"export/Part-1.zip/b.md": "One", "export/Part-1.zip/c.tar/d.md": "Two"}, [])


def test_a_title_that_starts_with_a_dot_is_not_hidden(crawl):
    assert crawl({"a.zip": zipped({".NET guide/a.md": "One"})})[0] == {"a.zip/.NET guide/a.md": "One"}


def test_a_member_is_cited_under_the_base_url(crawl):
    found, _ = crawl({"a.zip": zipped({"guide/a b.md": "One"})}, base_url="https://e.example/", site="mkdocs")
    assert found == {"https://e.example/guide/a%20b/": "One"}


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_workers_give_the_same_chunks(tmp_path, pack):
    pages = {f"{number}.html": b"<p>Page %d. " % number * 20 for number in range(300)}
    (tmp_path / "a").write_bytes(pack(pages | {"large.html": b"<!--%b-->End" % (b" " * limits.HELD_RECORD_SIZE)}))
    alone = list(Parser().parse_many(tmp_path / "a"))
    assert (len(alone), list(Parser().parse_many(tmp_path / "a", workers=2))) == (301, alone)


FOLDER = {
    "kb/a.md": b"A",
    "kb/drafts/b.md": b"B",
    "kb/c.txt": b"C",
    "kb/d.rst": b"D",
    "kb/e.zip": zipped({"e.md": "E", "f.txt": "F", "g.css": "G"}),
    "kb/h.eml": b"Subject: x\n\nH",
    "kb/i.doc": b"MIME-Version: 1.0\nContent-Type: text/html\n\n<p>I",
    "kb/j.doc": b"\xd0\xcf\x11\xe0",
}


@pytest.mark.parametrize(
    ("source", "call", "read"),
    [
        ("kb", {}, "ABHI"),
        ("kb/**/*", {}, "ABHI"),
        ("kb/*.txt", {}, "C"),
        ("kb/*.zip", {}, "E"),
        ("kb", {"exclude_files": ["drafts", "*.EML"]}, "AI"),
        ("kb", {"include_files": "drafts/"}, "B"),
        ("kb", {"include_files": "/*.md", "exclude_files": "**/drafts/**"}, "A"),
        ("kb", {"include_files": ["*.txt", "*.rst"]}, "CD"),
        ("kb", {"include_files": "*.zip"}, "E"),
        ("kb", {"include_files": ["*.zip", "*.txt"]}, "CEF"),
        ("kb/e.zip", {"include_files": "*.txt"}, "F"),
    ],
)
def test_patterns_choose_the_files(crawl, source, call, read):
    found, errors = crawl(FOLDER, source, **call)
    assert ("".join(sorted(found.values())), errors) == (read, [])


THREE = {"a.html": b"<p>One", "b.html": b"<p>Two " * 200, "c.html": b"<p>Three"}


def changed(data, at, byte):
    return data[:at] + bytes([byte]) + data[at + 1 :]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.zip", changed(data := zipped(THREE), data.index(b"b.html") + 9, 0xFF), "b.html: .*damaged"),
        ("a.zip", changed(data, data.rindex(b"b.html") - 38, 1), "b.html: the member is encrypted"),
        ("a.zip", changed(data, data.rindex(b"b.html") - 21, 0), "b.html: .*damaged"),
        ("a.zip", zipped(THREE, zipfile.ZIP_STORED).replace(b"Two", b"Too", 1), "b.html: the member is damaged"),
        ("a.tar", tarred(THREE).replace(b"b.html", b"x.html"), "header at byte 1024: .*damaged"),
    ],
    ids=["deflate", "encrypted", "understated", "checksum", "tar"],
)
def test_a_bad_member_is_one_named_error(crawl, name, data, cause):
    found, [error] = crawl({name: data})
    assert (found[f"{name}/a.html"], found[f"{name}/c.html"]) == ("One", "Three")
    assert re.match(f"{name}/{cause}", error)


@pytest.mark.parametrize("name", ["a.zip", "a.tar", "a.tgz"])
def test_an_archive_that_is_cut_short_is_an_error(crawl, name):
    data = {"a.zip": zipped(THREE)[:-30], "a.tar": tarred(THREE)[:2000], "a.tgz": tarred(THREE, "w:gz")[:-60]}[name]
    assert re.match(f"{name}: .*(cut short|truncated)", crawl({name: data})[1][-1])


def test_what_is_past_a_limit_ends_the_whole_archive(crawl, monkeypatch):
    data = zipped({"a.html": "<p>Deep"})
    for _ in range(limits.ARCHIVE_DEPTH):
        data = zipped({"a.zip": data, "b.zip": data})
    assert crawl({"a.zip": data}) == ({}, ["a.zip: archives are nested past the limit of 5 levels"])
    blanks = {f"{number}.html": b" " * 900_000 for number in range(9)}
    for data in (zipped(blanks), tarred(blanks, "w:xz")):
        [error] = crawl({"bomb": data}, decompression_limit=10**6)[1]
        assert error.startswith("bomb: the archive expands to over 200 times")
    monkeypatch.setattr(limits, "ARCHIVE_MEMBERS", 2)
    assert crawl({"a.zip": zipped(THREE)}) == ({}, ["a.zip: the archive is over the limit of 2 members"])


def test_an_office_file_is_refused_by_name(tmp_path):
    (tmp_path / "a.docx").write_bytes(zipped({"[Content_Types].xml": "<Types/>", "word/a.html": "<p>No"}))
    with pytest.raises(BinaryInputError, match="Office document"):
        list(Parser().parse_many(tmp_path / "a.docx"))


def test_convert_writes_only_inside_its_folder(tmp_path):
    names = ["../../x.html", "/etc/y.html", "a/..\\..\\..\\z.html"]
    (tmp_path / "site.zip").write_bytes(zipped(dict.fromkeys(names, "<p>Text")))
    assert run("convert", tmp_path / "site.zip", "--output-dir", tmp_path / "in/out").returncode == 0
    written = sorted(path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.md"))
    assert written == ["in/out/site/a/z.md", "in/out/site/etc/y.md", "in/out/site/x.md"]


def book(**more):
    items = "".join(f'<item id="{n}" href="text/ch%20{n}.xml" media-type="application/xhtml+xml"/>' for n in "abc")
    package = f"""<package xmlns="http://www.idpf.org/2007/opf"><metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
        <dc:title>The Crossing - A Log</dc:title><dc:creator>A</dc:creator><dc:creator>B</dc:creator>
        <dc:language>en</dc:language></metadata><manifest>{items}</manifest>
        <spine><itemref idref="b"/><itemref idref="c"/><itemref idref="a"/></spine></package>"""
    chapters = {f"OPS/text/ch {n}.xml": f"<html lang='de'><head><title/></head><body><p>In {n}</p>" for n in "ab"}
    container = '<container><rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles></container>'
    return zipped({"META-INF/container.xml": container, "OPS/book.opf": package} | chapters | more)


def test_a_books_chapters_come_in_reading_order_with_its_metadata(tmp_path):
    (tmp_path / "a.epub").write_bytes(book())
    errors = []
    chunks = list(Parser(heading_context=True).parse_many(tmp_path, on_error=errors.append))
    assert [chunk.content for chunk in chunks] == [f"The Crossing - A Log\n\nIn {n}" for n in "ba"]
    assert chunks[0].metadata.page == {"title": "The Crossing - A Log", "author": "A, B", "language": "en"}
    assert list(map(str, errors)) == [f"{tmp_path.as_posix()}/a.epub/OPS/text/ch c.xml: the book lacks this chapter"]


def test_a_book_is_cited_by_its_name(crawl):
    assert "https://e.example/a.epub/OPS/text/ch%20a.xml" in crawl({"a.epub": book()}, base_url="https://e.example")[0]


def test_a_chapter_under_drm_is_named(crawl):
    locks = '<encryption><EncryptedData><CipherReference URI="OPS/text/ch%20b.xml"/></EncryptedData></encryption>'
    found, errors = crawl({"a.epub": book(**{"META-INF/encryption.xml": locks, "OPS/text/ch c.xml": ""})})
    assert list(found.values()) == ["In a"]
    assert errors == ["a.epub/OPS/text/ch b.xml: the chapter is encrypted, by the book's DRM"]


@pytest.mark.parametrize("name", ["a.mbox", "Inbox", "Inbox.mbox/mbox"])
def test_a_mailbox_has_a_document_for_each_message(crawl, name):
    message = b"From ann@e.example Mon Jan  4 10:00:00 2027\r\nTo: b\r\n\r\n>From here.\r\nFrom there.\r\n\r\n"
    text = Parser().convert("From here.<br>From there.")
    assert crawl({name: message * 2}) == ({f"{name}, message 1": text, f"{name}, message 2": text}, [])
