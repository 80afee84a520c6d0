"""Writes WARC records."""


def response(url, body, content_type="text/html", status="200 OK", headers=""):
    block = f"HTTP/1.1 {status}\r\nContent-Type: {content_type}\r\n{headers}\r\n".encode() + body
    return record("response", url, "application/http; msgtype=response", block)


def record(kind, url, content_type, block):
    head = f"WARC/1.1\r\nWARC-Type: {kind}\r\nWARC-Target-URI: {url}\r\nContent-Type: {content_type}\r\n"
    return f"{head}Content-Length: {len(block)}\r\n\r\n".encode() + block + b"\r\n\r\n"


def page(number, padding=0):
    """`padding` is a script, which gives a crawl bulk without making even an interpreted parse slow."""
    return f"<h1>Page {number}</h1><script>{'x' * padding}</script><p>Text of page {number}.".encode()
