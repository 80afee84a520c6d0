import os
import shlex
import shutil

import pytest
from support.command import run
from support.data import SAMPLES

from ragparse import Parser

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not on PATH")
    expect.set_options(timeout=30_000)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser, service):
    context = browser.new_context(viewport={"width": 1280, "height": 760})
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    page, requested, errors = context.new_page(), [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("pageerror", errors.append)
    page.goto(service.url)
    yield page
    context.close()
    assert [url for url in requested if not url.removeprefix("blob:").startswith(service.url)] + errors == []


def shows(page, texts):
    expect(page.locator("article pre")).to_have_text(texts)
    expect(page.locator("#busy")).to_be_hidden()


def open_file(page, name, content):
    page.set_input_files("#file", {"name": name, "mimeType": "", "buffer": content})


def paste(page, **forms):
    page.evaluate(
        """forms => navigator.clipboard.write([new ClipboardItem(Object.fromEntries(Object.entries(forms).map(
            ([kind, text]) => [`text/${kind}`, new Blob([text], {type: `text/${kind}`})])))])""",
        forms,
    )
    page.press("#source", "ControlOrMeta+a")
    page.press("#source", "ControlOrMeta+v")


def test_text_stays_text_and_overlap_is_marked(page):
    page.fill("#source", "<h1>&lt;img src=x onerror=alert(1)&gt;</h1><p>🍵 " + "Tea is hot. " * 60)
    expect(page.locator("article")).to_have_count(2)
    assert page.locator("main img").count() == 0
    assert page.locator(".path").first.inner_text() == "<img src=x onerror=alert(1)>"
    assert page.locator("article mark").inner_text() == ("Tea is hot. " * 4).strip()
    assert page.locator("#bars").get_attribute("aria-label").startswith("Sizes from ")


@pytest.mark.parametrize(("encoding", "text"), [("gbk", "绿茶没有经过发酵"), ("cp1252", "Café – crème")])
def test_a_file_in_an_old_encoding_can_be_edited(page, encoding, text):
    open_file(page, "a.html", f"<meta charset={encoding}><p>{text}".encode(encoding))
    shows(page, [text])
    page.press("#source", "ControlOrMeta+End")
    page.keyboard.type("!")
    shows(page, [f"{text}!"])


def test_the_format_is_recognised_shown_and_can_be_overridden(page):
    chosen = page.locator("[name=format] option:checked")
    page.fill("#source", code := "# Use\n\n```html\n<b>x</b>\n```")
    shows(page, [code])
    expect(chosen).to_have_text("Automatic: Markdown")
    page.select_option("[name=format]", "html")
    expect(page.locator("article pre")).to_contain_text("**x**")
    open_file(page, "a.md", b"<b>One</b> *two*")
    shows(page, ["**One** *two*"])
    page.fill("#source", "<div>\n\n    <p>Three</p>\n<pre>\n# four</pre></div>")
    shows(page, ["Three ``` # four ```"])
    expect(chosen).to_have_text("Automatic: HTML")


def test_a_rendered_page_is_pasted_as_html_and_source_code_as_text(page):
    page.fill("#source", "*Mine*")
    paste(page, html="<h2>Fares</h2><ul><li>Bus<li>Boat</ul>", plain="FaresBusBoat")
    shows(page, ["## Fares - Bus - Boat"])
    page.press("#source", "ControlOrMeta+z")
    shows(page, ["*Mine*"])
    paste(page, html='<div style="white-space: pre"><span># Tides</span></div>', plain="# Tides")
    shows(page, ["# Tides"])


def test_settings_are_taken_away_and_give_the_same_chunks(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLES / "news.html", name := "-it's $news.html")
    page.fill("[name=chunk_size]", "300")
    page.check("[name=main_content]")
    page.set_input_files("#file", tmp_path / name)
    contents = [chunk.content for chunk in Parser(chunk_size=300, overlap=50, main_content=True).parse(tmp_path / name)]
    shows(page, contents)
    expect(page.locator("#chunks > :first-child.dropped")).to_contain_text("cookies")
    expect(page.locator("#chunks > :last-child.dropped")).to_contain_text("Copyright")
    page.click("summary")
    page.click("text=Copy Python")
    expect(page.get_by_text("Copied")).to_be_visible()
    exec(page.evaluate("navigator.clipboard.readText()"))
    assert capsys.readouterr().out == "\n".join([*contents, ""])
    run(*shlex.split(page.inner_text("#command"))[1:])
    with page.expect_download() as download:
        page.click("#download")
    assert download.value.path().read_bytes() == (tmp_path / "chunks.jsonl").read_bytes()
    page.goto(page.url)
    expect(page.locator("[name=chunk_size]")).to_have_value("300")
    expect(page.locator("[name=main_content]")).to_be_checked()


def test_sizes_in_tokens(page, service):
    pytest.importorskip("llama_index.core", reason="the vocabulary comes with llama-index-core")
    page.goto(f"{service.url}/?chunk_size=8&overlap=0&tokenizer=cl100k_base")
    page.fill("#source", "one two three four five six seven eight nine ten")
    expect(page.locator(".size")).to_have_text(["7 tokens", "3 tokens"])


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [("chunk_size", "", "Size must be a whole number"), ("overlap", "900", "Overlap must be less than Size")],
)
def test_a_bad_setting_is_explained_beside_its_field(page, name, value, message):
    page.fill("#source", "Text")
    page.fill(f"[name={name}]", value)
    expect(page.locator(f"#{name}-problem")).to_contain_text(message)
    shows(page, [])


@pytest.mark.parametrize(("name", "start", "kind"), [("a.pdf", b"%PDF-1.7", "a PDF"), ("a", b"\x89PNG", "an image")])
def test_a_binary_file_is_refused_and_the_text_is_kept(page, name, start, kind):
    page.fill("#source", "Mine")
    open_file(page, name, start + bytes(range(256)) * 20_000)
    expect(page.locator("#notice")).to_contain_text(kind)
    expect(page.locator("#source")).to_have_value("Mine")
    shows(page, ["Mine"])


def test_a_large_file_is_kept_and_every_chunk_is_within_reach(page):
    page.fill("#source", "Old")
    shows(page, ["Old"])
    held = []
    page.route("**/api/chunks*", lambda route: held.append(route), times=1)
    open_file(page, "a.html", b"".join(b"<h2>Part %d.</h2><p>%b" % (n, b"word " * 80) for n in range(5000)))
    expect(page.locator("#name")).to_have_text("a.html")
    expect(page.locator("#busy")).to_be_visible()
    assert page.locator("article").count() == 0
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    page.press("#source", "x")
    expect(page.locator("#status")).to_have_text("5,000 chunks")
    page.select_option("#page", index=23)
    page.click("#next")
    expect(page.locator("article b").last).to_have_text("#4999")
    page.fill("#search", "PART 777.")
    expect(page.locator("article .found")).to_have_text(["Part 777."])


def test_a_file_is_read_again_when_it_is_chosen_again(page, tmp_path):
    for text in ("First", "Second one"):
        (tmp_path / "a.md").write_text(text)
        page.set_input_files("#file", tmp_path / "a.md")
        shows(page, [text])
    (tmp_path / "a.md").unlink()
    page.fill("[name=chunk_size]", "400")
    expect(page.locator("#notice")).to_contain_text("changed on disk")
    shows(page, ["Second one"])


def test_a_file_with_a_handle_reloads_when_it_changes(page):
    """No test can drive the system's dialog, so the handle is that of a file in the browser's own storage."""
    write = """async text => {
        const handle = await (await navigator.storage.getDirectory()).getFileHandle("a.md", {create: true});
        await new Blob([text]).stream().pipeTo(await handle.createWritable());
        window.showOpenFilePicker = async () => [handle];
    }"""
    page.evaluate(write, "First")
    page.click("#open")
    shows(page, ["First"])
    page.evaluate(write, "Second")
    shows(page, ["Second"])


@pytest.mark.parametrize(("width", "height"), [(1280, 760), (844, 390), (667, 320), (360, 700)])
def test_the_chunks_have_room_on_any_screen(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.check("[name=main_content]")
    page.set_input_files("#file", SAMPLES / "news.html")
    expect(page.locator("#status")).to_contain_text("dropped")
    assert page.locator("main").bounding_box()["height"] >= 0.75 * height
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    if folder := os.environ.get("RAGPARSE_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{width}.png")


@pytest.mark.parametrize("route", ["/api/parse", "/api/chunks"])
def test_the_docs_work_offline_and_so_do_their_examples(page, service, route):
    page.goto(f"{service.url}/docs")
    page.click(f"[data-path='{route}']")
    page.click("text=Try it out")
    page.click("button.execute")
    expect(page.locator(".live-responses-table tbody .response-col_status")).to_have_text("200")
    expect(page.locator(".live-responses-table")).to_contain_text("Twice a day")
    reply = page.request.get(f"{service.url}/openapi.json").json()["paths"]["/api/chunks"]["post"]["responses"]["200"]
    assert reply["content"] == {"application/x-ndjson": {"schema": {"$ref": "#/components/schemas/Chunk"}}}
