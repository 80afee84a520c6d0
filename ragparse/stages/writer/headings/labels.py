"""The labels that start the parts of filings, laws and contracts, such as "Item 1A.", "Article 17" and "2.3"."""

import re
from typing import NamedTuple

from ragparse.stages.writer.headings import ranks

_WORDS = {
    ranks.BOOK: "book livre libro buch",
    ranks.TITLE: "title titre titel titolo título",
    ranks.PART: "part partie parte teil",
    ranks.CHAPTER: "chapter chapitre capitolo capítulo kapitel annex annexe anexo anhang appendix 章",
    ranks.ARTICLE: "item items article artikel articolo artículo artigo art clause schedule exhibit 条 條",
    ranks.SECTION: "section sec abschnitt sección sezione 节 節",
    ranks.PARAGRAPH: "§",
    0: "note",  # the notes to accounts stand among other headings, so they are ranked by their style
}
RANKS = {word: rank for rank, words in _WORDS.items() for word in words.split()}
_NUMBER = r"\d+(?:[A-Z]\(T\)|[A-Za-z])?(?:\.\d+)*|[IVXLC]+|[A-Z]|(?i:one|two|three|four|five|six|seven|eight|nine|ten)"
_LABEL = re.compile(
    rf"(?P<word>[^\W\d]+|§)\.? ?(?<![^\W\d])(?P<number>{_NUMBER})(?: and \d+[A-Z]?)?"
    r"(?:$| ?[.:–—]| -|- | ) *(?P<rest>.*)"
)
_CJK_LABEL = re.compile(r"第(?P<number>[\d〇零一二三四五六七八九十百千]+)(?P<word>[章条條节節])(?:$| )(?P<rest>.*)")
_CLAUSE = re.compile(r"(?P<number>\d\d?(?:\.\d\d?){1,3}|(?:\d\d?|[IVX]{1,4})(?=\.)|\(\d\d?\))\.?(?:$| )(?P<rest>.*)")


class Label(NamedTuple):
    rank: int  # 0 for a clause's number or a note's
    depth: int  # how many parts the number has
    name: str
    rest: str
    is_first: bool


def read(line: str) -> Label | None:
    if found := _CLAUSE.fullmatch(line):
        word = ""
    elif (found := _LABEL.fullmatch(line) or _CJK_LABEL.fullmatch(line)) and not line[0].islower():
        word = found["word"].lower()
    else:
        return None
    rank, number, rest = RANKS.get(word) if word else 0, found["number"], found["rest"].lstrip("-–— ")
    is_running_on = line.endswith(f"{number} {rest}") and not line.isupper()
    # "Title V permits" and "Book 2 Tickets" are no labels.
    if rank is None or rest[:1].islower() or (rank > ranks.PART and rest and is_running_on):
        return None
    return Label(rank, number.count(".") + 1, f"{word} {number}".lower(), rest, number in ("1", "I", "一"))
