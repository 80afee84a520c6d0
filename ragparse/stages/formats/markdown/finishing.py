"""Finishes the parser's HTML in one pass: heading ids, links to a site's files, and what the writer must be told."""

import html

from ragparse.core import characters, codes, limits
from ragparse.core.buffer import Buffer
from ragparse.core.publishing import Published
from ragparse.sites import github_numbered, github_slug
from ragparse.stages.formats.markdown import dialects

# The end of a heading is looked for only so far, and its slug is made from no more.
HEADING_SIZE = 2048
LINK_STARTS = (b'<a href="', b'<img src="')
IN_SLUG = [bytes([byte]).isalnum() or byte in b"-_ " for byte in range(256)]


def _unescape_shortcodes(page: bytes) -> bytes:
    data, size, at = page, len(page), 0
    while (at := characters.find(data, at, size, codes.ASTERISK) + 1) + 3 < size:
        if data[at] == codes.SLASH and data[at + 1] in b"&%":
            for opening, closing in dialects.ESCAPED_SHORTCODES:
                page = page.replace(opening, opening[:-2]).replace(closing, closing[2:])
            break
    return page


class Finisher:
    def __init__(self, for_display: bool, published: Published | None) -> None:
        self.published = published
        self.for_display = for_display
        self.slugs: dict[str, int] = {}
        self.output, self.text = Buffer(), Buffer()

    def finish(self, page: bytes) -> bytes:
        page = _unescape_shortcodes(page)
        data, size, at, start = page, len(page), 0, 0
        output = self.output
        output.truncate(0)
        while (at := characters.find(data, at, size, codes.LESS_THAN)) + 4 < size:
            if data[at + 1] == ord("h") and characters.is_digit(data[at + 2]) and data[at + 3] == codes.GREATER_THAN:
                output.append(data, start, at)
                start = at = self._heading(page, at)
                continue
            if self.for_display:
                pass
            elif data[at + 1] == ord("p") and characters.starts_with(data, at, size, b"<pre><code"):
                output.append(data, start, at + 4)
                output.write(b" data-verbatim")
                start = at + 4
            elif data[at + 1] == ord("s") and characters.starts_with(data, at, size, b'<sup class="footnote-'):
                output.append(data, start, at)
                start = at = self._footnote(page, at)
                continue
            elif self.published is not None and page.startswith(LINK_STARTS, at):
                at = characters.find(data, at, size, codes.DOUBLE_QUOTE) + 1
                output.append(data, start, at)
                start = at = self._link(page, at)
                continue
            at += 1
        output.append(data, start, size)
        return output.extract(0, output.size)

    def _heading(self, page: bytes, at: int) -> int:
        """Write the heading's start tag, and return where that ends."""
        data, start, text, explicit = page, at + 4, self.text, ""
        end, at, is_plain = min(len(page), start + HEADING_SIZE), start, True
        text.truncate(0)
        while at < end and not characters.starts_with(data, at, end, b"</h"):
            if data[at] != codes.LESS_THAN:
                is_plain &= data[at] < codes.NON_ASCII and data[at] != codes.AMPERSAND
                text.push(data[at])
                at += 1
                continue
            if characters.starts_with(data, at, end, b"<h") and characters.is_digit(data[at + 2]):
                break
            stop = characters.find(data, at, end, codes.GREATER_THAN)
            if (
                characters.starts_with(data, at, end, b"<!--")
                and (comment := page[at + 4 : stop - 2].strip())[:1] == b"#"
            ):
                explicit = explicit or comment[1:].decode(errors="replace")
            at = stop + 1
        id = explicit or self._unique(self._slug(is_plain))
        id = id if is_plain and not explicit and self.published is None else html.escape(id)
        if self.published is not None and data[start - 2] - codes.ZERO < self.published.site.first_level:
            id = ""
        self.output.append(data, start - 4, start - 1)
        self.output.write_text(f' id="{id}">' if id else ">")
        return start

    def _slug(self, is_plain: bool) -> str:
        text, size = self.text, 0
        text.truncate(characters.trim_blanks(text.data, 0, text.size))
        if not is_plain or self.published is not None:
            words = html.unescape(text.extract(0, text.size).decode(errors="ignore"))
            slug = github_slug(words) if self.published is None else self.published.site.slug(words.strip())
            return slug[: limits.TITLE_CHARACTERS]
        for at in range(text.size):
            byte = characters.lower(text.data[at])
            text.data[size] = codes.HYPHEN if byte == codes.SPACE else byte
            size += IN_SLUG[byte]
        return text.decode(0, min(size, limits.TITLE_CHARACTERS))

    def _unique(self, base: str) -> str:
        numbered = github_numbered if self.published is None else self.published.site.numbered
        count = self.slugs.get(base, 0)
        slug = base if not count and self.published is None else numbered(base, count)
        # Another heading may have had the numbered id as its own.
        for _ in range(len(self.slugs) if count else 0):
            if slug == base or slug not in self.slugs:
                break
            count += 1
            slug = numbered(base, count)
        if len(self.slugs) < limits.COUNTED_SLUGS or count:
            self.slugs[base] = count + 1
        if count and len(self.slugs) < limits.COUNTED_SLUGS:
            self.slugs.setdefault(slug, 1)
        return slug

    def _link(self, page: bytes, at: int) -> int:
        """Write the address that starts here as the site has it, and return where it ends."""
        end = page.find(b'"', at, at + limits.URL_SIZE)
        if end > at and self.published is not None:
            address = html.unescape(page[at:end].decode(errors="replace"))
            self.output.write_text(html.escape(self.published.link(address)))
        return max(at, end)

    def _footnote(self, page: bytes, at: int) -> int:
        """Write `[1]` for a reference or a note's label, the latter inside the note's first paragraph."""
        end = page.find(b"</sup>", at, at + HEADING_SIZE)
        number = page[at : max(end, at)].removesuffix(b"</a>").rpartition(b">")[2]
        if not number.isdigit():
            self.output.push(codes.LESS_THAN)
            return at + 1
        end += len(b"</sup>")
        if page.startswith(b'<sup class="footnote-reference', at):
            self.output.write(b"[%b]" % number)
            return end
        starts_paragraph = page.startswith(b"\n<p>", end)
        self.output.write(b"<p>[%b] " % number if starts_paragraph else b"[%b] " % number)
        return end + 4 * starts_paragraph
