"""Parses typical pages, so that the compiler can learn which branches are usual. The build runs this.

The pages need only have the markup of real ones, in about the same proportions.
"""

from pathlib import Path

import ragparse

PROSE = """The ferry leaves the north quay at seven, and the crossing takes a little under an hour. Tickets are
    sold on board – bring coins, since the reader often fails (it is out of range). """
HEAD = """<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Ferries | Harbour</title>
<meta property="og:title" content="Ferries"><link rel="stylesheet" href="/site.css?v=3" media="all"></head><body>"""
SCRIPT = "<script>" + "if (a < b) { go('<div>'); } " * 30 + "</script><style>.menu > li { margin: 0 }</style>"
MENU = """
    <li id="item-12" class="menu-item menu-item-type-page"><a href="https://harbour.example/fares/" class="nav-link"
        data-track-name="fares"><span class="menu-text">Fares and passes</span></a></li>
    <li><a href="/lost?from=menu&amp;a=1">Lost property</a><ul class="sub-menu"><li><a href="/x">Bags</a></li></ul></li>
"""
ARTICLE = f"""
  <div class="row g-3"><div class="card flex items-center" data-id="7" style="width: 100%" role="group">
    <!-- card --><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M2 8l4 4 8-8 12 0z" fill="none"/></svg>
    <img src="/up/weir.jpg" alt="The weir" width="640" height="480" loading="lazy" srcset="/up/weir-2.jpg 2x">
    <div class="card__body"><span class="date">14 March</span> <button type="button" class="btn">Share</button></div>
  </div></div>
  <h2 id="times">Times &amp; tides</h2><p>{PROSE * 2}It&#8217;s <a href="/more">all <em>here</em></a>.</p>
  <p><strong>Note</strong> that it is small.<br>{PROSE}</p>
"""
CODE = '<span class="n">q</span><span class="o">.</span><span class="n">size</span> <span class="o">&gt;</span> 4\n'
MANUAL = f"""
<dl class="py method"><dt class="sig sig-object py" id="moor"><span class="sig-name descname"><span
class="pre">moor</span></span><span class="sig-paren">(</span><em class="sig-param"><span class="n"><span
class="pre">berth</span></span></em><span class="sig-paren">)</span><a class="headerlink" href="#moor">¶</a></dt>
<dd><p>{PROSE}See <a class="reference internal" href="a.html#b"><code class="xref py docutils literal"><span
class="pre">cast_off()</span></code></a> and <code class="literal">max_wait</code>, in <em>berth</em>.</p>
<div class="highlight-python notranslate"><div class="highlight"><pre>{CODE * 4}</pre></div></div></dd></dl>
<div class="table"><table class="table"><thead><tr><th>Name</th><th>Use</th></tr></thead><tbody><tr><td><code>a</code>
</td><td><p>Holds the boat</p></td></tr><tr><td>b</td><td>Lets it go</td></tr></tbody></table></div>
<p>{PROSE * 3}</p><ul><li><p>{PROSE}</p></li></ul>
"""
RUN = '<span style="color:#000000;font-family:Times,serif;font-size:10pt;font-weight:{};line-height:120%">{}</span>'
CELL = '<td colspan="3" style="padding:2px 1pt;text-align:right;vertical-align:bottom"'
ROW = "".join(f"{CELL}>{RUN.format(400, text)}</td>" if text else f"{CELL}/>" for text in ["Sales", "", "$", "8,4", ""])
FILING = f"""<div style="margin-top:9pt">{RUN.format(700, "Net Sales")}</div><div>{RUN.format(400, PROSE * 3)}</div>
<table>{f"<tr>{ROW}</tr>" * 6}</table>"""
SITE = f"{HEAD}{SCRIPT * 10}<nav><ul>{MENU * 12}</ul></nav><main><article>{ARTICLE * 8}</article></main>"

pages = [page.encode() for page in (SITE, SITE, HEAD + MANUAL * 15, '<?xml version="1.0"?>' + FILING * 6)]
pages += [path.read_bytes() for path in Path(__file__).parents[1].glob("samples/*.html")]
assert ragparse.COMPILED
for options in ({}, {}, {"main_content": True, "heading_context": True}, {"links": "inline", "extract_links": True}):
    parser = ragparse.Parser(**options)
    for page in pages * 20:
        list(parser.parse(page))
