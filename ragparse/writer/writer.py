"""The Markdown state machine: finds each element's role and hands it to the part that writes that construct."""

from ragparse.blocks import BlockSink
from ragparse.buffer import Buffer
from ragparse.content.survey import Survey
from ragparse.html import attributes, tags
from ragparse.html.sinks import ElementSink
from ragparse.html.tag import Tag
from ragparse.metadata.reader import PageReader
from ragparse.settings import Settings
from ragparse.writer import clues, languages, roles, spans
from ragparse.writer.classifier import Classifier
from ragparse.writer.code import Code
from ragparse.writer.diversion import Diversion
from ragparse.writer.flow import Flow
from ragparse.writer.links import Links
from ragparse.writer.structure import Structure
from ragparse.writer.suspects import Suspect

_LABELS = {tags.SVG: attributes.ARIA_LABEL, tags.TIME: attributes.DATETIME, tags.AC__IMAGE: attributes.AC__ALT}


class Writer(ElementSink):
    def __init__(self, settings: Settings, sink: BlockSink, page: PageReader, url: str | None) -> None:
        self.sink = sink
        self.page = page
        self.classifier = Classifier(settings)
        self.flow = Flow(settings, sink, page)
        self.structure = Structure(self.flow)
        self.code = Code(self.flow)
        self.links = Links(self.flow, url)
        self.suspect = Suspect(self.flow)
        self.diversion = Diversion(self.flow, self.code)
        self.survey: Survey | None = None  # set if main content is wanted
        self.page_name = ""  # what a Confluence link shows if it has no text
        self.page_name_place = -1

    def open(self, tag: Tag, depth: int) -> int:
        role = self.classifier.role(tag)
        if tag.forced_role:
            role = tag.forced_role if tag.forced_role != roles.INLINE else roles.NONE
        if self.diversion.capture is not None and self.diversion.takes(role):
            return self.diversion.capture.open(tag, depth)
        if self.code.depth:
            return self.code.open_child(tag, role)
        if self.suspect.depth and role > roles.SKIP:
            if role == roles.BLOCK and self.suspect.role == roles.BUTTON:
                role = roles.SPACED
            else:
                self.suspect.acquit()
        if self.classifier.clue:
            self._take_clue(tag, depth)
        if role > roles.SKIP:
            role = self._begin(role, tag, depth)
            if self.survey is not None:
                self.flow.element = self.survey.open(tag, role, depth)
        if role != roles.SKIP and (tag.has(attributes.ID) or (tag.has(attributes.NAME) and tag.id == tags.A)):
            self.flow.anchors.note(tag, self.flow.level != 0, self.flow.run.visible)
        return role

    def _take_clue(self, tag: Tag, depth: int) -> None:
        if self.classifier.clue & clues.TEX:
            self.flow.renderer.escaper.expects_tex = True
        elif self.classifier.clue & clues.HIGHLIGHTED and tag.id != tags.SPAN:
            self.code.note_wrapper(languages.from_class(tag.string(attributes.CLASS)), depth)

    def _begin(self, role: int, tag: Tag, depth: int) -> int:
        flow = self.flow
        if role == roles.BLOCK:
            flow.soft_boundary()
        elif role >= roles.STYLED:
            return self._begin_style(role - roles.STYLED)
        elif role == roles.LINK:
            self.links.open(tag, depth)
            if _may_be_permalink(tag, flow.level != 0):
                self.suspect.hold(role, depth)
        elif role == roles.BREAK:
            flow.line_break()
        elif role == roles.RULE:
            flow.rule()
        elif role == roles.SPACED:
            self._space()
        elif role == roles.CHECKBOX:
            if tag.equals(attributes.TYPE, b"checkbox"):
                flow.checkbox(tag.has(attributes.CHECKED))
        elif role <= roles.CELL:
            return self.structure.open(role, tag, depth)
        elif role > roles.CAPTURED:
            self.diversion.begin(role, tag, depth)
        else:
            self._begin_other(role, tag, depth)
        return role

    def _begin_style(self, wanted: int) -> int:
        run = self.flow.run
        if run.wanted & spans.CODE:
            # Markdown has no emphasis inside code.
            wanted &= spans.CODE
        if run.wanted & wanted & spans.SUPERSCRIPT and run.opened & spans.SUPERSCRIPT:
            self.flow.string("^")
        run.want(wanted)
        return roles.STYLED + wanted

    def _begin_other(self, role: int, tag: Tag, depth: int) -> None:
        if role == roles.IMAGE:
            self.links.image(tag)
        elif role == roles.METADATA:
            self._read_metadata(tag)
        elif role == roles.CODE:
            self.code.open(tag, depth)
        elif role in (roles.BUTTON, roles.ITEM_MARKER):
            self.flow.run.space()
            self.flow.begin_control()
            self.suspect.hold(role, depth)
        elif role == roles.LABELLED:
            # An icon's label is noise, unless it is all that a table's cell has to say.
            if tag.id != tags.SVG or self.flow.is_in_empty_cell():
                self.flow.label(tag.value(_LABELS[tag.id]))
        elif role == roles.IMAGE_SOURCE:
            self.links.note_picture_source(tag)
        elif role == roles.PAGE_NAME:
            self.page_name, self.page_name_place = tag.string(attributes.RI__CONTENT_TITLE), self.flow.place()

    def _space(self) -> None:
        if self.suspect.depth:
            self.suspect.add(b" ", 0, 1)
        else:
            self.flow.run.space()

    def _read_metadata(self, tag: Tag) -> None:
        if tag.id == tags.META:
            self.page.read_meta(tag)
        elif tag.id == tags.BASE:
            self.links.set_base(tag)
        elif tag.id == tags.HTML:
            self.page.read_language(tag.string(attributes.LANG))
        elif tag.equals(attributes.REL, b"canonical"):
            self.page.read_canonical(self.links.absolute(tag.string(attributes.HREF).strip()))

    def close(self, role: int, depth: int) -> None:
        if self.diversion.capture is not None:
            self.diversion.close(role, depth)
        if role >= roles.STYLED:
            self.flow.run.release(role - roles.STYLED)
        elif depth == self.code.depth:
            self.code.close()
        elif role == roles.LINK:
            if depth == self.suspect.depth and self.suspect.judge():
                self.links.cancel()
                if self.survey is not None and self.flow.level:
                    self.survey.note_permalink()
            self.links.close(depth)
        elif self.code.depth and depth > self.code.depth:
            self.code.close_child(role)
        elif role == roles.BLOCK:
            self.flow.soft_boundary()
            if depth == self.code.wrapper_depth:
                self.code.wrapper_depth = 0
        elif role in (roles.SPACED, roles.BUTTON, roles.ITEM_MARKER):
            if depth == self.suspect.depth:
                self.suspect.judge()
            if role != roles.SPACED:
                self.flow.end_control()
            self._space()
        elif role <= roles.CELL and role not in (roles.BREAK, roles.RULE, roles.CHECKBOX):
            self.structure.close(role, depth)
        elif role == roles.PAGE_LINK and self.page_name_place == self.flow.place():
            self.flow.string(self.page_name)
        if self.survey is not None and role <= roles.CODE:
            self.flow.element = self.survey.close(depth)

    def text(self, source: Buffer, start: int, end: int) -> None:
        if self.diversion.capture is not None:
            start = self.diversion.text(source, start, end)
        if self.code.depth:
            self.code.add(source.data, start, end)
        elif self.suspect.depth:
            self.suspect.add(source.data, start, end)
        else:
            self.flow.text(source.data, start, end)

    def insert(self, markdown: str, as_block: bool) -> None:
        if self.diversion.depth:
            return
        if self.diversion.capture is not None:
            self.diversion.end()
        if self.suspect.depth:
            self.suspect.acquit()
        if self.code.depth:
            encoded = markdown.encode(errors="replace")
            self.code.add(encoded, 0, len(encoded))
        elif not as_block:
            self.flow.leaf(spans.RAW, markdown)
        elif markdown:
            self.flow.verbatim_block(markdown)
        else:
            self.flow.soft_boundary()

    def base_url(self) -> str | None:
        return self.links.base

    def is_in_prose(self) -> bool:
        return not (self.diversion.depth or self.code.depth or self.flow.run.wanted & spans.CODE)

    def finish(self) -> None:
        if self.diversion.capture is not None:
            self.diversion.end()
        self.flow.end_block()
        self.sink.finish()


def _may_be_permalink(tag: Tag, in_heading: bool) -> bool:
    if in_heading:
        return tag.contains(attributes.HREF, b"#") or tag.contains(attributes.HREF, b"action=edit")
    return tag.starts_with(attributes.CLASS, b"headerlink")
