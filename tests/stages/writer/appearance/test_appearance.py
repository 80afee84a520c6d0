import pytest

from ragparse import to_markdown, to_text


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<span>Aisle 3</span><span style='margin-left:4px'>27</span>", "Aisle 3 27"),
        ("<div class='flex gap-2'><span>tide</span><span>moon</span>sun</div>", "tide moon sun"),
        ("<div style='display:flex'><span>$</span><span>41</span><span>.99</span></div>", "$41.99"),
        ("<span class='d-block'>Office</span>open", "Office\nopen"),
        ("<span>Author</span><span>Mira</span><time>3 May</time>", "Author Mira 3 May"),
        ("<span class='name'>Fair 2031</span><span class='date'>14 March</span>", "Fair 2031 14 March"),
        ("<a href=/de/x>deutsch</a><a href=/nl/x>nederlands</a>", "deutsch nederlands"),
        ("<button><span>add</span><span>item</span></button>", "add item"),
        ("(<span class='px-1'>tide</span>).", "(tide)."),
    ],
)
def test_words_that_are_shown_apart_stay_apart(page, text):
    assert to_text(page) == text


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<span class=c1>Mc</span><span class=c2>Donald at 1</span><span class=c1>0</span>", "McDonald at 10"),
        ("<span class=TextRun>Java</span><span class=TextRun>Script</span>", "JavaScript"),
        ("<span class=match>har</span><span class=rest>bour</span>", "harbour"),
        ("<a href=/cla>Cla</a><a href=/cla>sses</a>", "Classes"),
        ("<span style='float:left;margin-right:4px'>W</span>inter", "Winter"),
        ("<h2 class=flex><span>T</span><span>i</span><span>d</span><span>e</span></h2>", "Tide"),
        ("<span class=prename>ferry.</span><span class=name>Queue</span>", "ferry.Queue"),
        ("<span style='float:left'>“É</span>tait", "“Était"),
        ("<span class='ff2 ls1'>20</span><span class='ff3 ls0'>24</span>", "2024"),
        ("<code class=px-1>Promise</code>s, un<span class=px-0>tie</span>d", "Promises, untied"),
        ("<code><span class='token tag'>&lt;div</span><span>&gt;</span></code>", "<div>"),
        ("Sales of <div style='display:inline'>4</div>1", "Sales of 41"),
    ],
)
def test_runs_that_split_a_word_stay_joined(page, text):
    assert to_text(page) == text


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("中文，\n  第二行 and\n英文", "中文，第二行 and 英文"),
        ("한국어\n문장", "한국어 문장"),
        ("<a href=/a>首页</a>\n<a href=/b>新闻</a>", "首页 新闻"),
        ("<div class=whitespace-pre-wrap>a\nb\n\nc<p style='white-space:normal'>d\ne</div>", "a\nb\n\nc\n\nd e"),
    ],
)
def test_line_breaks_in_the_source(page, text):
    assert to_text(page) == to_text(iter(page)) == text


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("50 <font face=Symbol><i>m</i></font>g", "50 μg"),
        ("<span style='font-family:Symbol'>&#xF0B1;&#179;</span>5", "±≥5"),
        ('<span style="font-family:&quot;Wingdings 2&quot;">R</span> Yes', "☑ Yes"),
        ("<span style=\"font-family:'Segoe UI Symbol'\">m</span>", "m"),
        ("<span style='font-family:Symbol'>Pasted by mistake</span>", "Pasted by mistake"),
        ("<font face=Symbol>a<p>b</font>c</p>d", "α\n\nβc\n\nd"),
        ("412<span style='font-size:6pt;position:relative;top:-3pt'>1</span>", "412^1"),
        ("41<span style='position:relative;top:-3pt'>2</span>", "412"),
    ],
)
def test_fonts_and_raised_text(page, text):
    assert to_text(page) == to_text(iter(page)) == text


@pytest.mark.parametrize(
    ("page", "markdown"),
    [
        ("a<img src=/p.gif width=0 height=0><img src=/q.gif style='width:1px;height:1px'>b", "ab"),
        ("<img src=a.png width=0 height=0 style='width:100%;height:auto' alt=Chart>", "![Chart](a.png)"),
        ("<img src=x.gif data-src=/w.png width=1 height=1>", "![](/w.png)"),
        ("<img src='data:,' alt=Weir><noscript><img src=/w.png alt=Weir></noscript>", "![Weir](/w.png)"),
        ("<noscript><img src=/w.png alt=Weir></noscript><img data-src=/w.png alt=Weir>", "![Weir](/w.png)"),
        ("<img src=/a.png alt=A><noscript><img src=/b.png alt=B></noscript>", "![A](/a.png)![B](/b.png)"),
    ],
)
def test_images_that_nobody_sees(page, markdown):
    assert to_markdown(f"<p>{page}") == markdown
