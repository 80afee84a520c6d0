"""What the markup of particular generators means. To support another, add a row here and a case to its tests.

meanings.py says what each meaning does, and signs.py what each sign matches.
"""

from ragparse.stages.writer.conventions import meanings
from ragparse.stages.writer.conventions.signs import (
    Convention,
    any_element,
    attribute,
    attribute_contains,
    attribute_is,
    attribute_starts,
    first_class,
    has_class,
    level_in_class,
    level_in_style,
    pattern,
    style,
)

# The elements whose every class is read, since utility classes may lay them out.
_FIELDS = "a b button em i label small span strong time"
_BOXES = "aside dd details div dt footer h1 h2 h3 h4 h5 h6 header li nav p section summary"
_GAPS = " ".join(
    f"{kind}{side}-{size}" for kind in "mp" for side in "lrsex" for size in "0.5 1* 2* 3* 4* 5* 6* 8 auto".split()
)
_MATERIAL = " ".join(
    f"material-{font}{form}"
    for font in ("icons", "symbols")
    for form in ("", "-outlined", "-round*", "-sharp", "-two-tone")
)

CONVENTIONS = [
    Convention("MediaWiki", meanings.CLUTTER, has_class("mw-editsection sortkey"), on="div span"),
    Convention("Sphinx", meanings.CLUTTER, first_class("viewcode-link viewcode-back"), on="a span"),
    Convention("Inline XBRL", meanings.CLUTTER, any_element(), on="ix:header"),
    Convention("HTML", meanings.SHOWN, attribute("shadowrootmode"), on="template"),
    Convention("MHTML", meanings.SHOWN, attribute("shadowmode"), on="template"),
    Convention("Chrome before 111", meanings.SHOWN, attribute("shadowroot"), on="template"),
    Convention("Confluence", meanings.INLINE, attribute_is("ac:name", "jira"), on="ac:structured-macro"),
    Convention("Confluence", meanings.INLINE, attribute_is("ac:name", "status"), on="ac:structured-macro"),
    Convention("Confluence", meanings.INLINE, attribute_is("ac:name", "anchor"), on="ac:structured-macro"),
    Convention("Confluence", meanings.SHOWN | meanings.APART, attribute_is("ac:name", "key"), on="ac:parameter"),
    Convention("Confluence", meanings.SHOWN | meanings.APART, attribute_is("ac:name", "title"), on="ac:parameter"),
    # Words kept apart
    Convention("Tailwind, Bootstrap", meanings.BLOCK, has_class("block d-block"), on=f"code {_FIELDS}"),
    Convention("Tailwind", meanings.APART, has_class("sm:block md:block lg:block hidden"), on=_FIELDS),
    Convention("Bootstrap", meanings.APART, has_class("d-sm-block d-md-block d-lg-block d-none"), on=_FIELDS),
    Convention("Tailwind, Bootstrap", meanings.APART, has_class(_GAPS), on=_FIELDS),
    Convention("many", meanings.APART, has_class("badge* btn button chip label pill tag count"), on=_FIELDS),
    Convention("many", meanings.APART, has_class("float-right float-end pull-right"), on=_FIELDS),
    Convention("many", meanings.APART, has_class("sr-only screen-reader* visually-hidden* visuallyhidden"), on=_FIELDS),
    Convention("Sphinx", meanings.APART, first_class("classifier"), on="span"),
    Convention("Amazon", meanings.APART, has_class("a-offscreen"), on="span"),
    Convention("HTML", meanings.APART, attribute("hidden"), on=_FIELDS),
    Convention("SVG", meanings.APART, attribute("y"), on="tspan"),
    Convention("SVG", meanings.APART, attribute("x"), on="tspan"),
    Convention("Tailwind", meanings.SPREAD, has_class("flex grid inline-flex inline-grid"), on=f"{_FIELDS} {_BOXES}"),
    Convention("Bootstrap", meanings.SPREAD, has_class("d-flex d-grid d-inline-flex"), on=f"{_FIELDS} {_BOXES}"),
    Convention(
        "Word, InDesign, Kobo",
        meanings.RUN,
        has_class("textrun normaltextrun spelle grame charoverride* kobospan"),
        on="span",
    ),
    Convention("PDF converters", meanings.RUN, has_class("fontstyle*"), on="span"),
    Convention(
        "Tailwind",
        meanings.KEEPS_LINES,
        has_class("whitespace-pre whitespace-pre-line whitespace-pre-wrap whitespace-break-spaces"),
        on=f"code {_FIELDS} {_BOXES}",
    ),
    # Headings, and the boxes that they end with
    Convention("ARIA", meanings.HEADING, attribute_is("role", "heading")),
    Convention("HTML", meanings.SECTION, any_element(), on="article main section"),
    Convention("Sphinx, DocBook", meanings.SECTION, first_class("section sect* refsect* simplesect"), on="div"),
    Convention("HTML", meanings.ASIDE, any_element(), on="aside dialog footer nav"),
    Convention("ARIA", meanings.ASIDE, attribute_is("role", "complementary")),
    Convention("ARIA", meanings.ASIDE, attribute_is("role", "contentinfo")),
    Convention("ARIA", meanings.ASIDE, attribute_is("role", "dialog")),
    Convention("ARIA", meanings.ASIDE, attribute_is("role", "navigation")),
    Convention("many", meanings.ASIDE, first_class("sidebar toc"), on="div"),
    Convention("HTML", meanings.NOTE, any_element(), on="blockquote details fieldset figure"),
    Convention("ARIA", meanings.NOTE, attribute_is("role", "note")),
    Convention("DocBook", meanings.NOTE, has_class("caution important note tip warning"), on="aside div section"),
    Convention("many", meanings.NOTE, has_class("admonition* alert callout notice infobox"), on="aside div section"),
    Convention("EDGAR", meanings.RUNNING_HEADER_LABEL, pattern(r"table of contents|(?:back|index|return) to .*")),
    # Tabs
    Convention("ARIA", meanings.TAB, attribute_is("role", "tab")),
    Convention("ARIA", meanings.PANEL, attribute_is("role", "tabpanel")),
    Convention("Bootstrap", meanings.TAB, attribute_is("data-toggle", "tab"), on="a button"),
    Convention("Bootstrap 5", meanings.TAB, attribute_is("data-bs-toggle", "tab"), on="a button"),
    Convention("Bootstrap, MkDocs", meanings.PANEL, has_class("tab-pane tabbed-block"), on="div"),
    Convention("MkDocs", meanings.TAB, attribute_starts("for", "__tabbed_"), on="label"),
    Convention("VitePress", meanings.TAB, attribute_starts("for", "tab-"), on="label"),
    Convention("VitePress", meanings.PANELS, first_class("blocks"), on="div"),
    # Icons
    Convention("Material", meanings.ICON, has_class(f"{_MATERIAL} google-symbols"), on="i span"),
    Convention("Angular", meanings.ICON, any_element(), on="mat-icon"),
    Convention(
        "many",
        meanings.TICK_ICON,
        has_class("fa-check* bi-check* icon-check icon-checkmark glyphicon-ok*"),
        on="i span",
    ),
    Convention("many", meanings.CROSS_ICON, has_class("fa-times* fa-xmark bi-x bi-x-* glyphicon-remove*"), on="i span"),
    # Formulas
    Convention("KaTeX", meanings.FORMULA, first_class("katex katex-display"), on="div span"),
    Convention("MediaWiki", meanings.FORMULA, first_class("mwe-math-element"), on="div span"),
    Convention("MathJax 2", meanings.FORMULA, attribute_starts("type", "math/tex"), on="script"),
    Convention(
        "MathJax 2", meanings.RENDERED_FORMULA, first_class("mathjax mathjax_preview mathjax_display"), on="div span"
    ),
    Convention("MathJax 2", meanings.RENDERED_FORMULA, first_class("mathjax_svg mathjax_svg_display"), on="div span"),
    Convention("MathJax 2", meanings.RENDERED_FORMULA, first_class("mathjax_chtml mjx-chtml"), on="div span"),
    Convention("Gemini", meanings.FORMULA | meanings.TEX_SOURCE, attribute("data-math"), on="span"),
    Convention("Gemini", meanings.FORMULA | meanings.DISPLAY_MATH, first_class("math-block"), on="div"),
    Convention("WeChat", meanings.FORMULA | meanings.TEX_SOURCE, attribute("data-formula"), on="span"),
    Convention("WeChat", meanings.FORMULA, attribute("data-formula-type"), on="section"),
    Convention("WeChat", meanings.DISPLAY_MATH, attribute_starts("data-formula-type", "block")),
    Convention("Zhihu", meanings.FORMULA | meanings.TEX_SOURCE, attribute("data-tex"), on="span"),
    Convention("Tiptap", meanings.FORMULA | meanings.TEX_SOURCE, attribute("data-latex"), on="div span"),
    Convention("Tiptap", meanings.DISPLAY_MATH, attribute_is("data-type", "block-math")),
    Convention("Quill", meanings.FORMULA, first_class("ql-formula"), on="span"),
    Convention("Quill", meanings.TEX_SOURCE, attribute("data-value")),
    Convention("WordPress, Sphinx, Canvas", meanings.FORMULA, first_class("latex math equation_image"), on="img"),
    Convention("Zhihu", meanings.FORMULA, attribute("eeimg"), on="img"),
    Convention("Canvas", meanings.TEX_SOURCE, attribute("data-equation-content")),
    Convention("MathML", meanings.DISPLAY_MATH, attribute_is("display", "block")),
    Convention("MathJax 3", meanings.DISPLAY_MATH, attribute_is("display", "true")),
    Convention("MathJax 2", meanings.DISPLAY_MATH, attribute_contains("type", "mode=display")),
    Convention("MathJax 2", meanings.DISPLAY_MATH, attribute_contains("class", "_display")),
    Convention("KaTeX, MediaWiki", meanings.DISPLAY_MATH, attribute_contains("class", "-display")),
    Convention("Sphinx, Pandoc", meanings.TEX, first_class("math"), on="div figure span"),
    Convention("MkDocs", meanings.TEX, first_class("arithmatex"), on="div figure span"),
    Convention("Stack Exchange", meanings.TEX, first_class("math-container"), on="div figure span"),
    Convention("MathJax", meanings.TEX, attribute_contains("src", "mathjax"), on="script"),
    Convention("KaTeX", meanings.TEX, attribute_contains("src", "katex"), on="script"),
    # Code
    Convention("SyntaxHighlighter", meanings.CODE, first_class("syntaxhighlighter"), on="div"),
    Convention("SyntaxHighlighter", meanings.CODE, has_class("syntaxhighlighter"), on="table"),
    Convention("SyntaxHighlighter", meanings.NOT_CODE, attribute_contains("class", "wrapper"), on="div"),
    Convention("GitHub", meanings.CODE, first_class("js-file-line-container"), on="div"),
    Convention("GitHub", meanings.CODE, has_class("js-file-line-container"), on="table"),
    Convention("CodeMirror", meanings.CODE, first_class("cm-content codemirror-code"), on="div"),
    Convention(
        "CodeMirror", meanings.CLUTTER, first_class("cm-gutters codemirror-gutter* codemirror-measure"), on="div"
    ),
    Convention("Ace, Monaco", meanings.CODE, has_class("ace_text-layer view-lines"), on="div"),
    Convention("Ace, Monaco", meanings.CLUTTER, first_class("ace_gutter margin-view-overlays"), on="div"),
    Convention("Quill", meanings.CODE, first_class("ql-code-block-container"), on="div"),
    Convention("Crayon", meanings.CODE, first_class("crayon-table"), on="table"),
    Convention("Doxygen", meanings.CODE_IF_LINES, first_class("fragment"), on="div"),
    Convention("Doxygen", meanings.POPUP, first_class("ttc"), on="div"),
    Convention("many", meanings.CODE_IF_TEXT, has_class("code-block codeblock"), on="div"),
    Convention("Ad Inserter", meanings.NOT_CODE, attribute_contains("class", "code-block code-block-"), on="div"),
    Convention("Mermaid", meanings.CODE_IF_TEXT | meanings.DIAGRAM, first_class("mermaid plantuml"), on="div pre"),
    Convention("Twoslash", meanings.CLUTTER, has_class("twoslash-popup* twoslash-completion-list"), on="div span ul"),
    Convention("ARIA", meanings.POPUP, attribute_is("role", "tooltip")),
    Convention("many", meanings.POPUP, has_class("popover tooltip-content tooltip-text tooltiptext")),
    Convention("VitePress", meanings.LANGUAGE_LABEL, first_class("lang"), on="span"),
    Convention("many", meanings.CODE_LABEL, attribute_contains("class", "header"), on="div"),
    Convention("many", meanings.CODE_LABEL, attribute_contains("class", "title"), on="div"),
    Convention("Pygments, Rouge", meanings.HIGHLIGHTED, first_class("highlight*"), on="div figure"),
    Convention("Jekyll, VitePress", meanings.HIGHLIGHTED, first_class("lang*"), on="div figure"),
    Convention("Sphinx", meanings.HIGHLIGHTED, first_class("doctest"), on="div figure"),
    Convention("Pandoc", meanings.HIGHLIGHTED, first_class("sourcecode"), on="div figure"),
    Convention("MediaWiki", meanings.HIGHLIGHTED, first_class("mw-highlight"), on="div figure"),
    Convention("Pygments, Rouge", meanings.GUTTER, has_class("gutter lineno linenos")),
    Convention("Chroma", meanings.GUTTER, has_class("ln lnt")),
    Convention("GitHub", meanings.GUTTER, has_class("blob-num")),
    Convention("highlight.js", meanings.GUTTER, has_class("hljs-ln-numbers")),
    Convention("CSDN, Crayon", meanings.GUTTER, has_class("pre-numbering crayon-nums")),
    Convention("Prism", meanings.GUTTER, has_class("line-numbers line-numbers-rows")),
    Convention("many", meanings.GUTTER, has_class("code-line-number line-num line-number linenum linenumber")),
    Convention("many", meanings.GUTTER, style("user-select", "none")),
    Convention("Shiki, Chroma", meanings.LINE, has_class("line")),
    Convention("Prism", meanings.LINE, has_class("code-line token-line")),
    Convention("CodeMirror", meanings.LINE, has_class("cm-line")),
    Convention("Quill, Ace, Monaco, Crayon", meanings.LINE, has_class("ql-code-block ace_line view-line crayon-line")),
    Convention("Shiki", meanings.LANGUAGE, attribute("data-language")),
    Convention("Chroma, Rouge", meanings.LANGUAGE, attribute("data-lang")),
    Convention("Confluence", meanings.LANGUAGE_SETTINGS, attribute("data-syntaxhighlighter-params")),
    Convention("HTML, Prettify, Crayon", meanings.BEFORE_LANGUAGE, pattern("language-|lang-|lang:")),
    Convention("Sphinx, GitHub", meanings.BEFORE_LANGUAGE, pattern("highlight-(?:source-|text-)?")),
    Convention("SyntaxHighlighter", meanings.BEFORE_LANGUAGE, pattern(r"brush:\s*")),
    Convention("Pandoc", meanings.BEFORE_LANGUAGE, pattern(r"sourceCode\s+")),
    Convention("Org mode", meanings.BEFORE_LANGUAGE, pattern("src-")),
    Convention("MediaWiki", meanings.BEFORE_LANGUAGE, pattern("mw-highlight-lang-")),
    Convention("many", meanings.BEFORE_LANGUAGE, pattern(r"(?:hljs|highlight|syntaxhighlighter)\s+(?=\w+\s*$)")),
    # Permalinks and buttons
    Convention("Sphinx, MkDocs, Starlight", meanings.PERMALINK, has_class("headerlink sl-anchor-link"), on="a"),
    Convention("many", meanings.HEADING_LINK, attribute_contains("href", "#"), on="a"),
    Convention("MediaWiki", meanings.HEADING_LINK, attribute_contains("href", "action=edit"), on="a"),
    Convention("many", meanings.PERMALINK_LABEL, pattern(r"[\s¶#§🔗⚓∞\u200b\ufe0f\ue000-\uf8ff]*")),
    Convention(
        "many", meanings.PERMALINK_LABEL, pattern(r"permalink\b.*|anchor(?: link)?|(?:direct )?link to this .*")
    ),
    Convention("Starlight", meanings.PERMALINK_LABEL, pattern(r"section titled .*|permanent link.*")),
    Convention("MediaWiki", meanings.PERMALINK_LABEL, pattern(r"\[?edit\]?")),
    Convention(
        "many", meanings.COPY_BUTTON_LABEL, pattern(r"(?:cop(?:y|ied)(?: code| snippet)?(?: to clipboard)?!?\s*)+")
    ),
    # Lists
    Convention("Word", meanings.LIST_LEVEL, level_in_style("mso-list", "level", first_level=1), on="p"),
    Convention("Word", meanings.LIST_MARKER, style("mso-list", "ignore"), on="span"),
    Convention("Google Docs", meanings.LIST_LEVEL, level_in_class("lst-kix_", first_level=0), on="ol ul"),
    Convention("Quill", meanings.LIST_LEVEL, level_in_class("ql-indent-", first_level=0), on="li"),
    Convention("Quill", meanings.BULLET, attribute_is("data-list", "bullet"), on="li"),
    Convention("Quill", meanings.BULLET | meanings.CHECKBOX, attribute_contains("data-list", "checked"), on="li"),
    Convention("Quill", meanings.TICKED, attribute_is("data-list", "checked")),
    Convention("Confluence", meanings.CHECKBOX, attribute("data-inline-task-id"), on="li"),
    Convention("Confluence, Notion", meanings.TICKED, has_class("checked checkbox-on")),
    Convention("Notion", meanings.CHECKBOX, has_class("checkbox-on checkbox-off"), on="div span"),
    Convention("HTML", meanings.CHECKBOX, attribute_is("type", "checkbox"), on="input"),
    Convention("HTML", meanings.TICKED, attribute("checked")),
    Convention("ARIA, Lexical", meanings.CHECKBOX, attribute_is("role", "checkbox"), on="li"),
    Convention("ARIA, Lexical", meanings.TICKED, attribute_is("aria-checked", "true")),
    # Tables
    Convention("ARIA", meanings.LAYOUT_TABLE, attribute_is("role", "presentation"), on="table"),
    Convention("ARIA", meanings.LAYOUT_TABLE, attribute_is("role", "none"), on="table"),
    *(
        Convention("DocBook", meanings.LAYOUT_TABLE, sign, on="table")
        for kind in "caution important note tip warning".split()
        for sign in (attribute_is("summary", kind), attribute_starts("summary", f"{kind}: "))
    ),
    Convention("ARIA", meanings.TABLE, attribute_is("role", "table")),
    Convention("ARIA", meanings.TABLE, attribute_is("role", "grid")),
    Convention("ARIA", meanings.TABLE, attribute_is("role", "treegrid")),
    Convention("ARIA", meanings.ROW, attribute_is("role", "row")),
    Convention("ARIA", meanings.CELL, attribute_is("role", "cell")),
    Convention("ARIA", meanings.CELL, attribute_is("role", "gridcell")),
    Convention("ARIA", meanings.CELL | meanings.HEADER_CELL, attribute_is("role", "columnheader")),
    Convention("ARIA", meanings.CELL | meanings.HEADER_CELL, attribute_is("role", "rowheader")),
    Convention("HTML", meanings.HEADER_CELL, any_element(), on="th"),
    # Images. Lazy loaders keep the real one in an attribute of their own, and a placeholder in `src`.
    Convention("lazysizes", meanings.IMAGE_URL, attribute("data-src")),
    Convention("WP Rocket", meanings.IMAGE_URL, attribute("data-lazy-src")),
    Convention("jQuery Lazy Load", meanings.IMAGE_URL, attribute("data-original")),
    Convention("HTML", meanings.IMAGE_URL, attribute("src")),
    Convention("lazysizes", meanings.IMAGE_URLS, attribute("data-srcset")),
    Convention("HTML", meanings.IMAGE_URLS, attribute("srcset")),
]
