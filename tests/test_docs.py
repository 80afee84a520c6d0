"""Runs the manual's examples. Blocks marked `py` or `console` need a network or the reader's own files."""

import doctest
import re
import shlex
import shutil

import pytest
from support.command import run
from support.data import ROOT, SAMPLES

from ragparse import Metadata, Parser, Style

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_and_links_lead_somewhere(page, tmp_path, monkeypatch):
    text = page.read_text("utf-8")
    shutil.copytree(SAMPLES, tmp_path / "samples")
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for language, code in re.findall(r"(?ms)^```(\w+)\n(.*?)^```$", text):
        if language == "python":
            exec(code, names)
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(code, names, page.name, None, 0)
            assert not doctest.DocTestRunner().run(example, clear_globs=False).failed
            names = example.globs
        for command in re.findall(r"(?m)(?:^|&& )ragparse (.*)", code) if language == "sh" else ():
            assert run(*shlex.split(command)).returncode == 0, command
    for path, anchor in re.findall(r"\]\(([\w./-]+)(?:#([\w-]+))?\)", text):
        target = page.parent / path
        assert target.exists(), path
        assert not anchor or anchor in [heading.anchor for heading in Parser().inspect(target).outline], anchor


def test_the_reference_names_every_option_and_field():
    text = (ROOT / "docs/reference.md").read_text("utf-8")
    assert [name for model in (Parser, Style, Metadata) for name in model.model_fields if f"`{name}`" not in text] == []
