import json
import re

import pytest
from support.data import shared

from ragparse import to_text
from ragparse.core.backlog import Backlog
from ragparse.stages.html import states
from ragparse.stages.html.token_sink import TokenSink
from ragparse.stages.html.tokenizer import Tokenizer

STATES = {
    "Data state": states.DATA,
    "PLAINTEXT state": states.PLAINTEXT,
    "RCDATA state": states.RCDATA,
    "RAWTEXT state": states.RAWTEXT,
    "Script data state": states.SCRIPT,
    "CDATA section state": states.CDATA,
}
# xmlViolation describes a mode for XML, which HTML parsers do not have.
SUITES = """contentModelFlags domjs entities escapeFlag namedEntities numericEntities pendingSpecChanges test1
    test2 test3 test4 unicodeChars unicodeCharsProblematic""".split()


class Tokens(TokenSink):
    def __init__(self):
        super().__init__()
        self.tokens = []

    def start_tag(self, tag):
        self.tokens.append(["StartTag", tag.name(), tag.pairs(), *[True] * tag.self_closing])
        return states.DATA

    def end_tag(self, tag):
        self.tokens.append(["EndTag", tag.name()])

    def text(self, source, start, end):
        self.tokens.append(["Character", source.decode(start, end)])

    def finish(self):
        pass


def merged(tokens):
    result = []
    for token in tokens:
        if token[0] == "Character" and result and result[-1][0] == "Character":
            result[-1] = ["Character", result[-1][1] + token[1]]
        elif token[0] not in ("Comment", "DOCTYPE"):
            result.append(token)
    return result


def tokenize(data, step, state=states.DATA, element=""):
    sink = Tokens()
    tokenizer = Tokenizer(sink, Backlog(), state, element)
    for at in range(0, len(data), step):
        tokenizer.feed(data[at : at + step])
    tokenizer.close()
    return merged(sink.tokens)


@pytest.mark.parametrize("step", [1, 1 << 20], ids=["byte by byte", "whole"])
@pytest.mark.parametrize("suite", SUITES)
def test_html5lib(suite, step):
    for case in json.loads((shared("data/html5lib/tokenizer") / f"{suite}.test").read_text("utf-8"))["tests"]:
        if case.get("doubleEscaped"):
            case = json.loads(json.dumps(case).replace("\\\\u", "\\u"))
        # A lone surrogate has no UTF-8, so no file can hold one.
        for state in [] if re.search("[\ud800-\udfff]", case["input"]) else case.get("initialStates", ["Data state"]):
            found = tokenize(case["input"].encode(), step, STATES[state], case.get("lastStartTag", ""))
            assert found == merged(case["output"]), case["description"]


@pytest.mark.parametrize(
    "data", [b"a\xffb", b"\xe2\x82", b"\xed\xa0\x80x", b"\xf0\x9f\x98<", b"\xc0\xaf", b"\xf4\x90a"]
)
@pytest.mark.parametrize("step", [1, 100])
def test_invalid_utf8_is_replaced_as_python_replaces_it(data, step):
    assert tokenize(data, step) == [["Character", data.decode(errors="replace")]]


@pytest.mark.parametrize("step", [1000, 1 << 20])
def test_a_tag_keeps_its_other_attributes_round_a_giant_one(step):
    [[_, name, attributes]] = tokenize(b'<img a=1 src="' + b"x" * 200_000 + b'" alt="kept">', step)
    assert (name, attributes["a"], len(attributes["src"]), attributes["alt"]) == ("img", "1", 16 * 1024, "kept")


@pytest.mark.parametrize(
    "script", ["a = '</div>'", "<!-- <script> </script> -->", "'</scriptx>'", "<!--> x", "<!-- a", "1 </ 2 <! 3"]
)
def test_a_skipped_script_ends_where_a_browser_ends_it(script):
    assert to_text(f"<p>a<script>{script}</SCRIPT >b") == "ab"
