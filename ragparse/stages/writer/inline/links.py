"""Links and images. Their text always stays; their URLs are read only if they are written or listed."""

from ragparse.core import blocks, characters, codes, kinds, limits, native
from ragparse.core.buffer import Buffer
from ragparse.core.markup import attributes, names
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer.appearance import looks, reading
from ragparse.stages.writer.conventions import lookup, meanings
from ragparse.stages.writer.flow import Flow
from ragparse.stages.writer.inline import addresses, hints, resolver, spans
from ragparse.stages.writer.inline.resolver import Resolver

SOURCES, SOURCE_SETS = lookup.attribute_keys(meanings.IMAGE_URL), lookup.attribute_keys(meanings.IMAGE_URLS)
LAZY_SOURCES = [key for key in SOURCES if key != names.key_of("src")]


class Links:
    def __init__(self, flow: Flow, base: str | None) -> None:
        self.flow = flow
        self.settings = self.flow.settings
        self.reads_urls = self.settings.inline_links or self.settings.lists_links
        self.resolver = None if base is None else Resolver(base)
        self.has_base_element = False
        self.url = Buffer()
        self.picture_source = ""  # the `srcset` of a `<source>`, in case the next image has no URL of its own
        self.picture_place = -1  # the flow's `place()` there; after more text, an image is not of that picture
        self.depth = 0  # the depth of the link whose URL is in use, or 0
        # Where in the flow that link began, and where the last link ended.
        self.start = self.end = -1
        self.target = 0  # the signature of the last link's URL
        # Of the last image: the flow's `place()` after it, its description and URL, and whether it was in <noscript>.
        self.image_place, self.image_alt, self.image_url, self.was_fallback = -1, Buffer(), Buffer(), False
        self.label_start = -1  # where in the run its description starts, if that is bare text
        self.has_real_url = False  # whether that URL is known to be no placeholder

    def set_base(self, tag: Tag) -> None:
        if not self.has_base_element and self._read(tag, attributes.HREF):
            self.has_base_element = True
            base = self.url.decode(0, self.url.size)
            self.resolver = Resolver(base) if "://" in base else self.resolver

    def base(self) -> str | None:
        return None if self.resolver is None else self.resolver.base

    def absolute(self, url: str) -> str:
        return url if self.resolver is None else resolver.join(self.resolver.base, url) or url

    def _read(self, tag: Tag, attribute: int) -> bool:
        """Put an attribute's URL in `url`, and return whether it is one to use."""
        return tag.has(attribute) and self._take(tag.value(attribute))

    def _take(self, value: Buffer) -> bool:
        """Put the URL in `url`, tidied and made absolute, and return whether it is one to use."""
        url = self.url
        url.truncate(0)
        url.append(value.data, 0, value.size)
        if not addresses.tidy(url):
            return False
        if self.resolver is not None:
            self.resolver.resolve(url)
        return True

    def open(self, tag: Tag, depth: int, is_in_paragraph: bool) -> None:
        flow, run = self.flow, self.flow.run
        # Links with nothing between them are usually a menu that CSS spaces out, unless both go to one place.
        target, self.target = self.target, _signature(tag)
        if flow.place() == self.end:
            # In a paragraph they may well touch, and their brackets keep them apart if those are written.
            may_touch = target == self.target != 0 or (
                is_in_paragraph and tag.count == 1 and self.settings.inline_links
            )
            run.suggest(hints.FIELD if may_touch else hints.APART)
        if tag.has(attributes.HREF):
            flow.begin_link_text()
        if not self.reads_urls:
            return
        if self.depth:
            self._end_url()
        if not self._read(tag, attributes.HREF):
            return
        self.depth, self.start = depth, flow.place()
        if self.settings.lists_links:
            flow.listed, flow.listed_start = (
                blocks.listed_link(self.url.decode(0, self.url.size), "", False),
                run.text.size,
            )
            run.announce(flow.listed)
        if self.settings.inline_links:
            self._write_tail(run.link_tail, tag)
            run.want(spans.LINK)
            flow.link_deadline = flow.count + limits.LINK_BLOCKS

    def _write_tail(self, tail: Buffer, tag: Tag) -> None:
        tail.truncate(0)
        tail.write(b"](")
        addresses.write_destination(tail, self.url)
        if tag.has(attributes.TITLE):
            addresses.write_title(tail, tag.value(attributes.TITLE))
        tail.push(codes.RIGHT_PARENTHESIS)

    def cancel(self) -> None:
        """The open link is a permalink, to be neither written nor listed."""
        flow = self.flow
        if flow.listed is not None and flow.listed in flow.run.announced:
            flow.run.announced.remove(flow.listed)
        self.start = -1

    def close(self, depth: int) -> None:
        self.flow.end_link_text()
        if depth == self.depth:
            self._end_url()
        self.end = self.flow.place()

    def _end_url(self) -> None:
        flow = self.flow
        self.depth = 0
        flow.extend_listed_link()
        flow.listed = None
        if flow.run.wanted & spans.LINK:
            if self.settings.keeps_empty_links and flow.place() == self.start:
                flow.show_empty_spans()
            flow.run.release(spans.LINK)

    def note_picture_source(self, tag: Tag) -> None:
        if self.reads_urls and (not self.picture_source or self.picture_place != self.flow.place()):
            self.picture_source, self.picture_place = tag.string(attributes.SRCSET), self.flow.place()

    def image(self, tag: Tag) -> None:
        flow, run = self.flow, self.flow.run
        if reading.is_pixel(tag) and not _is_lazy(tag):
            return
        is_fallback = run.look & looks.IN_NOSCRIPT != 0
        is_twin = is_fallback != self.was_fallback and flow.place() == self.image_place and self._repeats_alt(tag)
        has_url = self.reads_urls and self._read_image(tag)
        # Only the twin has the real URL if the first had a placeholder and no attribute that we know.
        if not is_twin or (has_url and not self.has_real_url and not _equal(self.url, self.image_url)):
            # Its description takes the place of the first one's, if that stands as bare text.
            is_replacing = is_twin and self.settings.inline_links and self.label_start >= 0
            if is_replacing:
                run.text.truncate(self.label_start)
                run.gap = kinds.NO_GAP
            self._write_image(tag, has_url, is_twin and not is_replacing)
        self.image_place, self.was_fallback = -1 if is_twin else flow.place(), is_fallback
        self.has_real_url = has_url and (is_fallback or _is_lazy(tag))
        self.image_url.truncate(0)
        self.image_url.append(self.url.data, 0, self.url.size if has_url else 0)

    def _repeats_alt(self, tag: Tag) -> bool:
        alt = tag.value(attributes.ALT)
        return not alt.size or _equal(alt, self.image_alt)

    def _write_image(self, tag: Tag, has_url: bool, is_twin: bool) -> None:
        flow, run = self.flow, self.flow.run
        if has_url and self.settings.lists_links:
            description = " ".join(tag.string(attributes.ALT).split())[: limits.TITLE_CHARACTERS]
            run.announce(blocks.listed_link(self.url.decode(0, self.url.size), description, True))
        is_written = has_url and self.settings.inline_links
        if is_written:
            self._write_tail(run.image_tail, tag)
            run.want(spans.IMAGE)
            flow.show_empty_spans()
        alt = tag.value(attributes.ALT)
        self.image_alt.truncate(0)
        self.image_alt.append(alt.data, 0, alt.size)
        alt.truncate(0 if is_twin else alt.size)
        flow.image_size += alt.size
        self.label_start = -1
        if is_written:
            end = characters.trim_blanks(alt.data, 0, alt.size)
            flow.text(alt, characters.skip_blanks(alt.data, 0, end), end)
            run.release(spans.IMAGE)
        elif alt.size:
            count, size = flow.count, run.text.size
            flow.label(alt)
            if flow.count == count and run.text.size > size:
                self.label_start = characters.skip_blanks(run.text.data, size, run.text.size)

    def _read_image(self, tag: Tag) -> bool:
        picture_source, self.picture_source = self.picture_source, ""
        for key in SOURCES:
            if (value := tag.value_by_key(key)) is not None and self._take(value):
                return True
        for key in SOURCE_SETS:
            if (value := tag.value_by_key(key)) is not None and self._take_largest(value.decode(0, value.size)):
                return True
        return self.picture_place == self.flow.place() and self._take_largest(picture_source)

    def _take_largest(self, source_set: str) -> bool:
        candidate = Buffer()
        candidate.write(addresses.largest_candidate(source_set).encode())
        return self._take(candidate)


def _is_lazy(tag: Tag) -> bool:
    for key in LAZY_SOURCES:
        if tag.entry_of(key):
            return True
    return False


def _equal(one: Buffer, other: Buffer) -> bool:
    return one.size == other.size and one.extract(0, one.size) == other.extract(0, other.size)


def _signature(tag: Tag) -> int:
    """A hash of the link's URL, or 0 if that is too short to name a place."""
    if not tag.has(attributes.HREF):
        return 0
    data, at, end = tag.source.data, tag.start(attributes.HREF), tag.end(attributes.HREF)
    if end - at < 2:
        return 0
    key = 0
    while at + 8 < end:
        key, at = names.extend_key(key, 0) ^ native.load_word(data, at), at + 8
    # The last word is shifted to lose what lies past the end.
    return names.extend_key(key, 0) ^ native.load_word(data, at) << 8 * (at + 8 - end) & native.EACH_BYTE * 0xFF
