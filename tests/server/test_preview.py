import os
import shutil

import pytest
from support.data import SAMPLES

from ragparse import Parser

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def test_the_preview_page(service):
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=QUIET)
        page, requested = browser.new_page(viewport={"width": 1200, "height": 720}), []
        page.on("request", lambda request: requested.append(request.url))
        page.goto(service.url)
        cards = page.locator("article pre")

        page.fill("#source", "<h1>&lt;img src=x onerror=alert(1)&gt;</h1><p>🍵 " + "Tea is hot. " * 60)
        playwright.expect(cards).to_have_count(2)
        assert page.locator("main img").count() == 0
        assert page.locator(".path").first.inner_text() == "<img src=x onerror=alert(1)>"
        assert page.locator("article mark").inner_text() == ("Tea is hot. " * 4).strip()

        page.fill("[name=overlap]", "900")
        playwright.expect(page.locator("#status")).to_contain_text("less than chunk_size")

        page.fill("[name=overlap]", "60")
        page.fill("[name=chunk_size]", "300")
        page.check("[name=main_content]")
        page.set_input_files("#file", SAMPLES / "news.html")
        chunks = Parser(chunk_size=300, overlap=60, main_content=True).parse(SAMPLES / "news.html")
        playwright.expect(cards).to_have_text([chunk.content for chunk in chunks])

        assert all(url.startswith(service.url) for url in requested)
        if path := os.environ.get("RAGPARSE_SCREENSHOT"):
            page.screenshot(path=path)
