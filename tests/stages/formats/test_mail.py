from email.message import EmailMessage

import pytest

from ragparse import InputError, Parser
from ragparse.core import limits

PARSER = Parser(output="text")


def message(html=True, **options):
    mail = EmailMessage()
    mail["Subject"], mail["From"] = "Café - rules", "Zoë <zoe@example.com>"
    mail["Date"] = "Mon, 04 Jan 2027 10:00:00 +0100"
    mail.set_content("Plain é a<b", **options)
    if html:
        mail.add_alternative("<title>Own title</title><p>Rich é", subtype="html", **options)
        mail.get_payload()[1].add_related(b"\x89PNG" * 99, "image", "png", cid="<logo>")
    mail.add_attachment("<p>Attached", subtype="html", filename="a.html")
    return mail


@pytest.mark.parametrize("cte", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-1"])
@pytest.mark.parametrize(("html", "text"), [(True, "Rich é"), (False, "Plain é a<b")])
def test_the_html_or_else_the_text_and_no_attachment(html, text, charset, cte):
    [chunk] = PARSER.parse(message(html, charset=charset, cte=cte).as_bytes(), format="mail")
    assert (chunk.content, chunk.metadata.type, chunk.metadata.title) == (text, "mail", "Café - rules")
    assert chunk.metadata.page == {"title": "Café - rules", "author": "Zoë <zoe@example.com>", "date": "2027-01-04"}


@pytest.mark.parametrize("name", ["a.eml", "a.mht", "a.doc"])
def test_every_call_takes_a_message(name):
    data = message().as_bytes()
    stream = PARSER.stream(name=name)
    pushed = [chunk for at in range(0, len(data), 7) for chunk in stream.feed(data[at : at + 7])] + stream.close()
    assert pushed == list(PARSER.parse(b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"), name=name))
    assert PARSER.convert(data.decode(), name=name) == pushed[0].content == "Rich é"
    assert PARSER.inspect(data, name=name).metadata["date"] == "2027-01-04"


def test_all_the_parts_that_are_shown_are_read():
    mail = message(False)
    mail.add_attachment(message(), disposition="inline")
    assert PARSER.convert(mail.as_bytes(), format="mail") == "Plain é a<b\n\nRich é"


def test_flowed_lines_are_joined():
    mail = b"Content-Type: text/plain; format=flowed\n\nOne \ntwo \n\n> a \n> b\n-- \nAnn"
    assert PARSER.convert(mail, format="mail") == "One two\n\n> a b\n--\nAnn"


@pytest.mark.parametrize(
    ("written", "subject"),
    [
        (b"=?windows-874?B?ysfRyrTV?=", "สวัสดี"),
        (b"Re: =?iso-8859-1?Q?=93a=94?=\n =?utf-8?Q?=C3=A9?=", "Re: “a”é"),
        (b"Gr\xfc\xdfe", "Grüße"),
        ("Grüße".encode(), "Grüße"),
        (b"=?utf-8?B?a?=", "=?utf-8?B?a?="),
    ],
)
def test_a_subject_is_decoded_as_a_body_would_be(written, subject):
    [chunk] = PARSER.parse(b"From: Jane Doe\nSubject: %b\n\nText" % written, format="mail")
    assert chunk.metadata.page == {"title": subject, "author": "Jane Doe"}


def test_empty_html_gives_way_to_the_text():
    mail = EmailMessage()
    mail.set_content("Text")
    mail.add_alternative("<html><body>&nbsp;</body></html>", subtype="html")
    assert PARSER.convert(mail.as_bytes(), format="mail") == "Text"


def test_a_saved_page_keeps_its_own_title_and_address():
    head = "From: <Saved by Blink>\nSubject: Saved\nContent-Type: multipart/related; boundary=b\n\n"
    part = "--b\nContent-Type: text/html\nContent-Location: https://e.example/{0}\n\n<title>T</title><h2 id=x>{0}\n"
    [chunk] = PARSER.parse(head + part.format("page") + part.format("frame") + "--b--", name="a.mhtml")
    assert (chunk.content, chunk.url, chunk.metadata.page) == ("page", "https://e.example/page#x", {"title": "T"})


NESTED = b"".join(b"Content-Type: multipart/mixed; boundary=%d\n\n--%d\n" % (n, n) for n in range(2000))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (NESTED, "32 levels"),
        (b"\n" * (limits.MESSAGE_LINES + 1), "lines"),
        (b"Content-Type: multipart/mixed; boundary=a\n\n--b\n\nText", "boundary"),
        (b"%PDF-1.7", "a PDF"),
        (b"Content-Type: application/pkcs7-mime\n\nMIIB", "S/MIME"),
        (b"From a Mon Jan  4 10:00:00 2027\n\nText\n\n" * 2, "a mailbox"),
    ],
    ids=range(6),
)
def test_refusals_name_the_file_and_the_cause(data, cause):
    with pytest.raises(InputError, match=f"^a.eml: .*{cause}"):
        PARSER.convert(data, name="a.eml")
