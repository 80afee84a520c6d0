import itertools
import re

import pytest
from support.data import SAMPLES
from support.site import Site

import ragparse
from ragparse import Parser

MARK = re.compile(r"\[continue with start=(\d+)\] \[truncated\]\Z")


def fetch(url, **options):
    return ragparse.fetch(url, allow_private=True, **options)


def replies(url, **options):
    start = 0
    while found := MARK.search(reply := fetch(url, start=start, **options)):
        yield reply
        start = int(found[1])
    yield reply


@pytest.mark.parametrize("name", ["docs.html", "chinese.html", "guide.mdx"])
@pytest.mark.parametrize("size", [60, 700])
def test_the_replies_join_up_to_the_whole(site, name, size):
    url = site.add("/", (SAMPLES / name).read_bytes(), "text/html" if name.endswith("html") else "text/markdown")
    found = list(replies(url, max_output=size))
    assert "".join(MARK.sub("", reply) for reply in found) == fetch(url)
    assert max(len(reply.encode()) for reply in found) <= size < len(fetch(url).encode())


def test_a_cut_falls_between_blocks_and_not_in_code_or_after_a_heading(site):
    url = site.add("/", b"<p>%b<h2>Use</h2><pre>a\n\n%b</pre><p>%b" % (b"x" * 50, b"b" * 50, b"y" * 70))
    found = [MARK.sub("", reply) for reply in replies(url, max_output=120)]
    assert found == [f"{'x' * 50}\n\n", f"## Use\n\n```\na\n\n{'b' * 50}\n```\n\n", "y" * 70]


def test_max_tokens_bounds_each_reply_with_its_mark(site):
    url, parser = site.add("/", (SAMPLES / "docs.html").read_bytes()), Parser(tokenizer=lambda text: len(text.split()))
    found = list(replies(url, parser=parser, max_tokens=40))
    assert 30 < max(len(reply.split()) for reply in found) <= 40
    assert "".join(MARK.sub("", reply) for reply in found) == fetch(url, parser=parser)


def test_a_long_page_is_read_only_as_far_as_the_reply_needs(site):
    url = site.add("/", lambda: itertools.repeat(b"<p>" + b"word " * 20_000))
    assert MARK.search(fetch(url, start=2_000_000, max_body=2**40))


PAGE = """<p>Intro é<section id=outer><span id=label></span><h2 id=own>First</h2><p>One</section>
<h2>Second</h2><a id=user-content-second href=#second></a><p>Two<p id="né"><a name=old></a>Three
<table><tr><th>A<th>B<tr><td>a<td id=cell>b<tr><td>c<td>d</table><pre>x
<span id=L2>y</span></pre>"""


@pytest.mark.parametrize(
    ("fragment", "start"),
    [
        *((fragment, "## First") for fragment in ("outer", "label", "own")),
        ("second", "## Second"),
        ("n%C3%A9", "Three"),
        ("old", "Three"),
        ("cell", "| a |"),
        ("L2:~:text=y", "```"),
        ("absent", "Intro"),
    ],
)
def test_a_fragment_starts_the_text_at_its_section(site, fragment, start):
    whole = fetch(url := site.add("/", PAGE.encode()))
    assert fetch(f"{url}#{fragment}") == whole[whole.index(start) :]
    assert fetch(f"{url}#{fragment}", start=3) == whole[3:]


def test_a_fragment_outlives_a_redirect_and_finds_a_markdown_heading(site):
    site.add("/a.md", b"Rules\n===\n```\n# rules\n```\n## [Rules](a) ##\n\nText", "text/plain")
    assert fetch(site.add("/", status=302, Location="/a.md") + "#rules-1") == "## [Rules](a) ##\n\nText"


def test_a_comment_in_indented_code_is_no_heading(site):
    url = site.add("/a.md", b"Run:\n\n  ```sh\n# rules\n  ```\n\n# Rules\n\nText", "text/plain")
    assert fetch(url + "#rules") == "# Rules\n\nText"


@pytest.mark.parametrize("target", ['<a id="fares"></a>', "(fares)="])
def test_a_fragment_finds_a_named_anchor_in_markdown(site, target):
    url = site.add("/a.md", f"```\n```js\n{target}\n```\n{target}\n## Prices".encode(), "text/plain")
    assert fetch(url + "#fares") == f"{target}\n## Prices"


def test_a_given_cookie_goes_with_the_servers_own(site):
    site.routes["/echo"] = lambda headers: (200, {"Content-Type": "text/plain"}, headers["Cookie"].encode())
    url = site.add("/", status=302, Location="/echo", Set_Cookie="visit=1")
    assert fetch(url, headers={"cookie": "a=b"}) == "a=b; visit=1"


def test_headers_go_to_no_other_server(site):
    def echo(headers):
        return 200, {"Content-Type": "text/plain"}, f"{headers['X-Key']} {headers.get_all('User-Agent')}".encode()

    with Site() as other:
        elsewhere, headers = other.add("/echo"), {"X-Key": "secret", "user-agent": "mine"}
        site.routes["/echo"] = other.routes["/echo"] = echo
        assert fetch(site.add("/", status=302, Location="/echo"), headers=headers) == "secret ['mine']"
        assert fetch(site.add("/", status=302, Location=elsewhere), headers=headers).startswith("None ['ragparse")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"max_tokens": 100}, "needs a parser"),
        ({"headers": {"X-Key": "secret\r\nHost: a"}}, "'X-Key' has a character"),
        ({"start": 999}, "past the end"),
        ({"max_output": 20}, "no room"),
    ],
)
def test_misuse_is_named(site, options, cause):
    with pytest.raises(ValueError, match=cause):
        fetch(site.add("/", b"<p>" + b"word " * 20), **options)
