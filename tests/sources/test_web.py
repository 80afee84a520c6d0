import gzip
import ssl
import time

import pytest
import trustme
from support.crawling import crawl
from support.site import Site

import ragparse
from ragparse.core import limits
from ragparse.sources import guard, web


def fetch(url, **options):
    return ragparse.fetch(url, allow_private=True, **options)


@pytest.mark.parametrize(
    "address",
    """127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.169.254 100.64.0.1 168.63.129.16 192.0.0.192
        224.0.0.1 255.255.255.255 :: ::1 fe80::1%eth0 fc00::1 fec0::1 ff0e::1 ::ffff:127.0.0.1 ::10.0.0.1
        64:ff9b::a00:1 2002:7f00:1:: 2001::1 2001:db8::1""".split(),
)
def test_addresses_that_are_not_public(address):
    assert not guard.is_public(address)


@pytest.mark.parametrize("address", ["93.184.216.34", "2606:4700::1111", "::ffff:8.8.8.8", "64:ff9b::808:808"])
def test_addresses_that_are_public(address):
    assert guard.is_public(address)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "0x7f.1"])
def test_loopback_is_refused_before_any_request(site, host):
    with pytest.raises(ragparse.FetchError, match="not a public address"):
        ragparse.fetch(site.add("/", b"secret").replace("127.0.0.1", host))
    assert site.requested == []


def test_every_redirect_is_checked(site, monkeypatch):
    answers = iter([True, False])
    monkeypatch.setattr(guard, "is_public", lambda address: next(answers))
    site.add("/inner", b"secret")
    with pytest.raises(ragparse.FetchError, match="not a public address"):
        ragparse.fetch(site.add("/", status=302, Location="/inner"))
    assert site.requested == ["/"]


@pytest.mark.parametrize("url", ["file:///nonesuch", "data:text/plain,a", "nonesuch"])
def test_only_http_is_fetched(url):
    with pytest.raises(ragparse.FetchError, match=r"only http|not a valid URL"):
        ragparse.fetch(url)


def test_pages_text_and_binaries(site):
    url = site.add("/a/b", b"<h1>T</h1><a href=c>d</a>")
    assert fetch(url) == f"# T\n\n[d]({url[:-1]}c)"
    assert fetch(site.add("/t", "<b>*é*\n".encode("cp1252"), "text/plain; charset=latin1")) == "<b>*é*\n"
    assert fetch(site.add("/j", b'{"a": 1}', "application/json")) == '{"a": 1}'
    for kind in ["application/pdf", "text/html", "application/octet-stream"]:
        with pytest.raises(ragparse.BinaryInputError, match=r"(?i)pdf"):
            fetch(site.add("/p", b"%PDF-1.4", kind))


def test_a_body_that_is_cut_short(site):
    with pytest.raises(ragparse.FetchError, match="cut short"):
        fetch(site.add("/", b"<p>a", Content_Length="500"))


def test_both_limits_mark_the_cut(site):
    url = site.add("/", gzip.compress("é ".encode() * 2_000_000), "text/plain; charset=utf-8", Content_Encoding="gzip")
    assert fetch(url, max_body=6) == "é é\n\n[truncated]"
    assert 256 * 1024 - 8 <= len(fetch(url).encode()) <= 256 * 1024


def test_a_server_that_drips_meets_the_deadline(site):
    def drip():
        for _ in range(200):
            time.sleep(0.05)
            yield b"a"

    with pytest.raises(ragparse.FetchError, match="timed out"):
        fetch(site.add("/", drip), timeout=0.3)


HTML = {"Content-Type": "text/html"}


def test_cookies_follow_redirects(site):
    url = site.add("/")
    site.routes["/"] = lambda headers: (
        (200, HTML, b"<p>In")
        if headers["Cookie"] == "a=café"
        else (302, {"Set-Cookie": "a=café", "Location": "/"}, b"")
    )
    assert fetch(url) == "In"


def test_what_follows_a_gzip_body_is_ignored_and_so_is_a_doubled_type(site):
    body = gzip.compress(b"<p>a") + b"<!-- cached -->"
    assert fetch(site.add("/", body, "text/html, text/html", Content_Encoding="gzip")) == "a"


@pytest.mark.parametrize(("status", "wait"), [(429, "0"), (503, "Wed, 21 Oct 2015 07:28:00 GMT")])
def test_a_busy_server_is_asked_again_a_few_times(site, status, wait):
    url, replies = site.add("/"), [(200, HTML, b"<p>a"), *[(status, {"Retry-After": wait}, b"")] * 6]
    site.routes["/"] = lambda headers: replies.pop()
    with pytest.raises(ragparse.FetchError, match=str(status)):
        fetch(url)
    assert (len(site.requested), fetch(url)) == (4, "a")


def test_a_long_wait_is_not_sat_out(site):
    assert "asks to wait 3600 s" in crawl(site.add("/", status=429, Retry_After="3600"))[1][0]


def test_a_crawl_never_goes_from_a_public_address_to_a_private_one(site, monkeypatch):
    answers = iter([True, False])
    monkeypatch.setattr(guard, "is_public", lambda address: next(answers))
    site.add("/inner", b"secret")
    assert "not a public address" in crawl(site.add("/", status=302, Location="/inner"))[1][0]
    assert site.requested == ["/"]


def test_a_crawled_page_has_limits_and_an_archive_has_none_on_size(site, monkeypatch):
    monkeypatch.setattr(limits, "FETCHED_PAGE_SIZE", 1000)
    monkeypatch.setattr(limits, "ALL_WAITS", 0.5)
    drip = site.add("/drip", lambda: (time.sleep(0.05) or b"a" for _ in range(200)))
    chunks, errors, _ = crawl([site.add("/", b"a" * 2000), drip, site.add("/a.jsonl", b'{"html": "a"}\n' * 200)])
    assert (len(chunks), "1,000 bytes" in errors[0], "timed out after 0.5 s" in errors[1]) == (200, True, True)


def test_a_crawl_uses_the_proxy_and_fetch_does_not(site, monkeypatch):
    url = site.add("/", b"<p>Direct")
    site.add(url, b"<p>Proxied")
    for name, value in {"http_proxy": url, "no_proxy": "", "NO_PROXY": ""}.items():
        monkeypatch.setenv(name, value)
    assert (crawl(url)[0][0].content, fetch(url)) == ("Proxied", "Direct")


@pytest.mark.parametrize(
    ("headers", "body"),
    [
        ({"X Odd": "a"}, b"<p>a"),
        ({"Transfer-Encoding": "identity"}, b"<p>a"),
        ({"Transfer-Encoding": "chunked"}, b"4\r\n<p>a\r\n0\r\n"),
    ],
)
def test_sloppy_replies_are_read(site, headers, body):
    assert fetch(site.add("/", body, **headers)) == "a"


def test_an_archive_that_is_compressed_again_for_the_transfer(site):
    url = site.add("/a.jsonl.gz", gzip.compress(gzip.compress(b'{"html": "a"}')), Content_Encoding="gzip")
    assert [chunk.content for chunk in crawl(url)[0]] == ["a"]


@pytest.fixture
def secure_url(tmp_path, monkeypatch):
    """A page served over TLS, with a trusted certificate for the name "localhost" alone."""
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("localhost").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    web._tls.cache_clear()
    with Site(tls) as site:
        yield site.add("/", b"<p>Secure", Content_Length="9").replace("http://127.0.0.1", "https://localhost")
    web._tls.cache_clear()


def test_a_certificate_must_be_for_the_name_in_the_url(secure_url):
    assert fetch(secure_url) == "Secure"
    with pytest.raises(ragparse.FetchError, match="certificate"):
        fetch(secure_url.replace("localhost", "127.0.0.1"))


def test_a_crawl_tunnels_tls_through_the_proxy(secure_url, site, monkeypatch):
    for name, value in {"https_proxy": site.add("/"), "no_proxy": "", "NO_PROXY": ""}.items():
        monkeypatch.setenv(name, value)
    assert crawl(secure_url)[0][0].content == "Secure"
    assert site.requested == [secure_url.split("/")[2]]
