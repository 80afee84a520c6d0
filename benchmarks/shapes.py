"""Memory growth, and time at ten times the size, on inputs that defeat a cache or an unbounded table (Linux).

python benchmarks/shapes.py [--megabytes 20] [--options JSON] [--memory-only] [SHAPE...]
"""

import argparse
import json
import re
import sys
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from pathlib import Path

from ragparse import Parser

MOST_GROWTH_MB, MOST_SLOWDOWN = 10, 12
# A head, then a unit again and again, in which each @ is a word that never repeats.
HTML = {
    "tag_names": ("", "<x-@>word</x-@> "),
    "open_tag_names": ("", "<x-@>word "),
    "attribute_names": ("", "<p a@=1 b@=2>word"),
    "ids": ("", '<div id="@"><a name="@"></a>word</div>'),
    "classes": ("", '<div class="@ highlight-@"><pre class="language-@">word</pre></div>'),
    "headings": ("", '<h2 id="@">Heading @</h2><p>@'),
    "only_headings": ("", "<h3>@</h3>"),
    "terms": ("", '<dl><dt id="@">@<dd>word'),
    "links": ("<p>", '<a href="/@">@</a> <img src="/@.png">'),
    "empty_links": ("<p>", '<a href="/@"></a>'),
    "meta": ("<head>", '<meta name="@" content="@"><script type="application/ld+json">{"@": 1}</script>'),
    "references": ("<p>", "&@; &#0000000000000000000000065 "),
    "signs": ("<p>", "\\( $@ *_[<& "),
    "formulas": ("<math>", "<mi>@</mi><mrow>"),
    "tables": ("", "<table><tr><th>@<th>b<tr><td>1<td>@</table>"),
    "empty_rows": ("<table>", "<tr><td></td></tr><tr></tr>"),
    "accounts": ("<table><tr><td><td colspan=2>2031", "<tr><td>@<td>$<td>1"),
    "sparse_tables": ("", "<table><tr>" + "<td>" * 1500 + "a" + "<tr><td>b<td>@" * 300 + "</table>"),
    "spanning_tables": ("", "<table>" + "<tr><td colspan=60>a<td>@" * 900 + "</table>"),
    "indents": ("", "<table><tr><td>(a)<td>@</table>"),
    "letters": ("<ol type=i>", "<li>@"),
    "tabs": ("<p role=tab>first</p><div role=tabpanel>", '<p role=tab id="@">@</p><p role=tabpanel>word</p>'),
    "guessed_headings": ("", '<p id="@"><b>Title @</b><p>Words.'),
    "bold_lines": ("", "<p><b>Title @</b>"),
    "running_headers": ("", "<hr><p><b>Title @</b><p>Words."),
    "boxes": ("", "<section><h2>@</h2></section><aside><h3>@</h3>"),
    "closed_boxes": ("", "<h2>@</h2><aside><h3>@</h3></aside>"),
    "symbols": ("<p>", "<font face=Symbol>m</font>@ "),
    "deep_code": ("<ol start=999999999><li>" * 20 + "<pre>", "a\n"),
    "blank_code": ("<blockquote>" * 20 + "<pre>", "a" + "\n" * 900),
    "spaces_in_code": ("<pre>a", " " * 50),
    "combining_marks": ("<p>a", "\u0301" * 20),
    "flags": ("<p>", "🇫🇷"),
}
MARKDOWN = {
    "markdown_headings": ("", "## Heading @\n\nSome words about @.\n\n"),
    "markdown_definitions": ("", "[@]: /@\n\n[a][@]\n\n"),
    "markdown_list": ("", "- *a* @\n"),
    "markdown_code": ("```\n", "@\n\n"),
    "markdown_table": ("| a | b |\n|-|-|\n", "| @ | 1 |\n"),
    "markdown_line": ("", "@ `a` "),
    "markdown_signs": ("", "[[ <A {a $ :::\n"),
    "mdx_components": ("<Top />\n\n", "<Note a={@}>\n  @ {@\n"),
}


def pieces(head, unit, size):
    yield head.encode()
    numbers = count()
    for _ in range(size // 30_000):
        units = []
        for _ in range(30_000 // len(unit.replace("@", "w12345678").encode()) + 1):
            units.append(unit.replace("@", f"w{next(numbers):08x}"))
        yield "".join(units).encode()


def megabytes(field):
    return int(re.search(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def measure(name, size, options):
    parser, format = Parser(**options), "html" if name in HTML else "markdown"
    deque(parser.parse(b"<h1>Warm</h1>\n\n<p>up", format=format), 0)
    before, seconds = megabytes("VmRSS"), []
    for wanted in (size // 10, size):
        start = time.process_time()
        deque(parser.parse(pieces(*(HTML | MARKDOWN)[name], wanted), format=format), 0)
        seconds.append(time.process_time() - start)
    return megabytes("VmHWM") - before, seconds[1] / seconds[0], size / seconds[1] / 1e6


def main():
    line = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    line.add_argument("shapes", nargs="*", default=list(HTML | MARKDOWN))
    line.add_argument("--megabytes", type=int, default=20)
    line.add_argument("--options", type=json.loads, default={})
    line.add_argument("--memory-only", action="store_true", help="let no timing fail the run")
    given, failed = line.parse_args(), 0
    for name in given.shapes:
        with ProcessPoolExecutor(1) as process:
            growth, slowdown, speed = process.submit(measure, name, given.megabytes * 10**6, given.options).result()
        fails = growth > MOST_GROWTH_MB or (slowdown > MOST_SLOWDOWN and not given.memory_only)
        failed += fails
        print(f"{name:22}{growth:+6.1f} MB{slowdown:6.1f}x the time{speed:7.1f} MB/s{'  FAILS' * fails}", flush=True)
    sys.exit(f"{failed} shapes fail" if failed else 0)


if __name__ == "__main__":
    main()
