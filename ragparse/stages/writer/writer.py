"""The writer's entry point: finds each element's role and hands it to the object that writes that construct."""

from ragparse.core.buffer import Buffer
from ragparse.core.markup import attributes, tags
from ragparse.core.markup.tag import Tag
from ragparse.core.observer import Observer
from ragparse.core.settings import Settings
from ragparse.core.sinks import BlockSink, ElementSink
from ragparse.stages.writer import classifier, controls, roles
from ragparse.stages.writer.appearance import looks
from ragparse.stages.writer.capturer import Capturer
from ragparse.stages.writer.classifier import Classifier
from ragparse.stages.writer.code import languages
from ragparse.stages.writer.code.code_block import CodeBlockWriter
from ragparse.stages.writer.controls import HeldControl
from ragparse.stages.writer.conventions import meanings
from ragparse.stages.writer.flow import Flow
from ragparse.stages.writer.headings.finder import HeadingFinder
from ragparse.stages.writer.headings.running import RunningHeaders
from ragparse.stages.writer.inline import hints, spans
from ragparse.stages.writer.inline.links import Links
from ragparse.stages.writer.lists import elements
from ragparse.stages.writer.structure import Structure
from ragparse.stages.writer.surroundings import Surroundings

# For each element with the role LABELLED, the attribute that holds its text.
_LABELS = {tags.TIME: attributes.DATETIME, tags.AC__IMAGE: attributes.AC__ALT}


class Writer(ElementSink):
    def __init__(
        self, settings: Settings, sink: BlockSink, observer: Observer, url: str | None, infers_headings: bool
    ) -> None:
        self.sink = RunningHeaders(HeadingFinder(sink)) if infers_headings else sink
        self.observer = observer
        self.flow = Flow(settings, self.sink, observer, infers_headings)
        self.run = self.flow.run
        self.classifier = Classifier(self.flow)
        self.structure = Structure(self.flow)
        self.code = CodeBlockWriter(self.flow)
        self.links = Links(self.flow, url)
        self.control = HeldControl(self.flow)
        self.surroundings = Surroundings(self.flow, self.control)
        self.typesetter = self.surroundings.typesetter
        self.capturer = Capturer(self.flow, self.code)
        self.page_name = ""  # what a Confluence link shows if it has no text
        self.page_name_place = -1  # the flow's `place()` when that name was read

    def open(self, tag: Tag, depth: int) -> int:
        return self._open(tag, depth, self.classifier.role(tag), tag.id)

    def open_as(self, tag: Tag, depth: int, id: int) -> int:
        self.classifier.role(tag)
        # These meanings still hold: that the page has TeX, and that the element names a code language.
        self.classifier.meanings &= meanings.TEX | meanings.HIGHLIGHTED
        return self._open(tag, depth, classifier.role_of(id), id)

    def _open(self, tag: Tag, depth: int, role: int, id: int) -> int:
        if self.typesetter.held.size:
            self.typesetter.flush()
        if self.capturer.capture is not None and self.capturer.takes(role):
            return self.capturer.capture.open(tag, depth)
        if self.code.depth and (not self.code.doubt or self.code.weigh_child(tag, role)):
            if tag.has(attributes.ID):
                self.observer.read_id(tag)
            return self.code.open_child(tag, role, depth)
        if self.classifier.meanings & (meanings.TEX | meanings.HIGHLIGHTED | meanings.ICON):
            self._take_meanings(tag, depth)
        is_label = self.classifier.meanings & meanings.LANGUAGE_LABEL != 0 and depth == self.code.wrapper_depth + 1
        if role == roles.SKIP or is_label:
            return roles.SKIP
        # Markup inside a held control shows that it is real content, except that a button may wrap its label in blocks.
        if self.control.depth and role != roles.NONE:
            if role == roles.BLOCK and self.control.role == roles.BUTTON:
                role = roles.SPACED
            else:
                self.control.release()
        extras = self.surroundings.open(tag, depth, role, self.classifier.meanings)
        if role != roles.NONE:
            role = self._begin(role, tag, depth, id)
            if role & roles.IS_BOX and role != roles.RULE:
                self.observer.open_box(tag, depth)
        if tag.has(attributes.ID) or (tag.has(attributes.NAME) and tag.id == tags.A):
            self.flow.anchors.note(tag, self.flow.level != 0, self.run.visible)
            self.observer.read_id(tag)
        return role | extras

    def _take_meanings(self, tag: Tag, depth: int) -> None:
        if self.classifier.meanings & meanings.TEX:
            self.flow.renderer.escaper.expects_tex = True
        if self.classifier.meanings & meanings.ICON:
            self.run.suggest(hints.APART)
        if self.classifier.meanings & meanings.HIGHLIGHTED:
            self.code.note_wrapper(languages.from_class(tag.string(attributes.CLASS)), depth)

    def _begin(self, role: int, tag: Tag, depth: int, id: int) -> int:
        """Start the element's construct, and return the role that `close` is to be given."""
        flow = self.flow
        if role == roles.BLOCK:
            flow.soft_boundary()
        elif role & roles.IS_STYLE:
            return self._begin_style(role ^ roles.IS_STYLE)
        elif role == roles.LINK:
            self.links.open(tag, depth, self.surroundings.spacer.ids[depth - 1] == tags.P)
            if controls.may_be_permalink(
                tag, flow.level != 0 or (flow.anchors.follows_heading and not flow.run.visible)
            ):
                self.control.hold(role, depth)
        elif role == roles.BREAK:
            flow.line_break()
        elif role == roles.RULE:
            flow.rule()
        elif role == roles.SPACED:
            self._space()
        elif role == roles.CHECKBOX:
            flow.checkbox(elements.is_ticked(tag))
        elif role & roles.IS_STRUCTURE:
            return self.structure.open(role, tag, depth, id, self.classifier.meanings)
        elif role & roles.IS_CAPTURE:
            self.capturer.begin(role, tag, depth)
        elif role == roles.CODE:
            self.code.open(tag, depth, id, self.classifier.meanings)
        else:
            self._begin_other(role, tag, depth)
        return role

    def _begin_style(self, wanted: int) -> int:
        run = self.flow.run
        if run.wanted & spans.CODE:
            # Markdown has no emphasis inside code.
            wanted &= spans.CODE
        # A span cannot nest in itself, so a superscript inside another is marked with a plain caret.
        if run.wanted & wanted & spans.SUPERSCRIPT and run.opened & spans.SUPERSCRIPT:
            self.flow.string("^")
        run.want(wanted)
        return roles.IS_STYLE | wanted

    def _begin_other(self, role: int, tag: Tag, depth: int) -> None:
        if role == roles.IMAGE:
            self.links.image(tag)
        elif role == roles.METADATA:
            self._read_metadata(tag)
        elif role in (roles.BUTTON, roles.ITEM_MARKER):
            self.flow.run.space()
            self.flow.begin_link_text()
            self.control.hold(role, depth)
        elif role == roles.LABELLED:
            self.flow.label(tag.value(_LABELS[tag.id]))
        elif role == roles.IMAGE_SOURCE:
            self.links.note_picture_source(tag)
        elif role == roles.PAGE_NAME:
            self.page_name, self.page_name_place = tag.string(attributes.RI__CONTENT_TITLE), self.flow.place()

    def _space(self) -> None:
        if self.control.depth:
            self.control.add(b" ", 0, 1)
        else:
            self.flow.run.space()

    def _read_metadata(self, tag: Tag) -> None:
        if tag.id in (tags.META, tags.HTML):
            self.observer.read_element(tag)
        elif tag.id == tags.BASE:
            self.links.set_base(tag)
        elif tag.equals(attributes.REL, b"canonical"):
            self.observer.read_canonical(self.links.absolute(tag.string(attributes.HREF).strip()))

    def close(self, role: int, depth: int) -> None:
        if self.typesetter.held.size:
            self.typesetter.flush()
        if role & ~roles.EXTRAS:
            self._end(role & ~roles.EXTRAS, depth)
        if role & roles.EXTRAS:
            self.surroundings.close(role & roles.EXTRAS, depth)

    def _end(self, role: int, depth: int) -> None:
        if self.capturer.capture is not None:
            self.capturer.close(role, depth)
        if role & roles.IS_STYLE:
            self.flow.run.release(role ^ roles.IS_STYLE)
        elif depth == self.code.depth:
            self.code.close()
        elif role == roles.LINK:
            if depth == self.control.depth and self.control.finish():
                self.links.cancel()
            self.links.close(depth)
        elif self.code.depth and depth > self.code.depth:
            self.code.close_child(role)
        elif role in (roles.BLOCK, roles.CODE):
            self.flow.soft_boundary()
            if depth == self.code.wrapper_depth:
                self.code.wrapper_depth = 0
        elif role in (roles.SPACED, roles.BUTTON, roles.ITEM_MARKER):
            if depth == self.control.depth:
                self.control.finish()
            if role != roles.SPACED:
                self.flow.end_link_text()
            self._space()
        elif role & roles.IS_STRUCTURE:
            self.structure.close(role, depth)
        elif role == roles.PAGE_LINK and self.page_name_place == self.flow.place():
            self.flow.string(self.page_name)
        if role & roles.IS_BOX:
            self.observer.close_box(depth)

    def text(self, source: Buffer, start: int, end: int) -> None:
        if self.capturer.capture is not None:
            start = self.capturer.text(source, start, end)
        if self.code.depth and (not self.code.doubt or self.code.weigh_text(source.data, start, end)):
            self.code.add(source.data, start, end)
        elif self.run.look & (looks.FONTS | looks.KEEPS_LINES):
            self.typesetter.text(source, start, end)
        else:
            self.control.write(source, start, end)

    def insert(self, markdown: str, as_block: bool) -> None:
        # A rule's Markdown has no place in a title, a formula or any other capture.
        if self.capturer.depth:
            return
        if self.capturer.capture is not None:
            self.capturer.end()
        if self.typesetter.held.size:
            self.typesetter.flush()
        if self.control.depth:
            self.control.release()
        if self.code.depth:
            encoded = markdown.encode(errors="replace")
            self.code.add(encoded, 0, len(encoded))
        elif not as_block:
            self.flow.leaf(spans.RAW, markdown)
        elif markdown:
            self.flow.verbatim_block(markdown)
        else:
            self.flow.soft_boundary()

    def would_skip(self, tag: Tag) -> bool:
        return self.classifier.role(tag) == roles.SKIP

    def is_block(self, tag: Tag) -> bool:
        return classifier.is_block(tag)

    def base_url(self) -> str | None:
        return self.links.base()

    def is_in_prose(self) -> bool:
        return not (self.capturer.depth or self.code.depth or self.flow.run.wanted & spans.CODE)

    def finish(self) -> None:
        if self.capturer.capture is not None:
            self.capturer.end()
        self.flow.end_block()
        self.flow.tabs.release(0)
        self.sink.finish()
