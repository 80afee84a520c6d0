"""What the markup of particular generators means. To support another, add a row here and a case to its tests.

meanings.py says what each meaning does, and signs.py what each sign matches.
"""

from ragparse.stages.writer.conventions import meanings
from ragparse.stages.writer.conventions.signs import (
    Convention,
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

CONVENTIONS = [
    Convention("MediaWiki", meanings.CLUTTER, first_class("mw-editsection"), on="div span"),
    # Formulas
    Convention("KaTeX", meanings.FORMULA, first_class("katex katex-display"), on="div span"),
    Convention("MediaWiki", meanings.FORMULA, first_class("mwe-math-element"), on="div span"),
    Convention("MathJax 2", meanings.FORMULA, attribute_starts("type", "math/tex"), on="script"),
    Convention(
        "MathJax 2", meanings.RENDERED_FORMULA, first_class("mathjax mathjax_preview mathjax_display"), on="div span"
    ),
    Convention("MathJax 2", meanings.RENDERED_FORMULA, first_class("mathjax_svg mathjax_svg_display"), on="div span"),
    Convention("MathJax 2", meanings.RENDERED_FORMULA, first_class("mathjax_chtml mjx-chtml"), on="div span"),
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
    Convention("Pygments, Rouge", meanings.HIGHLIGHTED, attribute_starts("class", "highlight"), on="div figure"),
    Convention("Jekyll, VitePress", meanings.HIGHLIGHTED, attribute_starts("class", "lang"), on="div figure"),
    Convention("Sphinx", meanings.HIGHLIGHTED, first_class("doctest"), on="div figure"),
    Convention("Pandoc", meanings.HIGHLIGHTED, first_class("sourcecode"), on="div figure"),
    Convention("MediaWiki", meanings.HIGHLIGHTED, first_class("mw-highlight"), on="div figure"),
    Convention("Pygments, Rouge", meanings.GUTTER, has_class("gutter lineno linenos")),
    Convention("Chroma", meanings.GUTTER, has_class("ln lnt")),
    Convention("GitHub", meanings.GUTTER, has_class("blob-num")),
    Convention("highlight.js", meanings.GUTTER, has_class("hljs-ln-numbers")),
    Convention("Prism", meanings.GUTTER, has_class("line-numbers line-numbers-rows")),
    Convention("many", meanings.GUTTER, has_class("code-line-number line-num line-number linenum linenumber")),
    Convention("many", meanings.GUTTER, style("user-select", "none")),
    Convention("Shiki, Chroma", meanings.LINE, has_class("line")),
    Convention("Prism", meanings.LINE, has_class("code-line token-line")),
    Convention("CodeMirror", meanings.LINE, has_class("cm-line")),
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
    Convention("Sphinx, MkDocs", meanings.PERMALINK, attribute_starts("class", "headerlink"), on="a"),
    Convention("many", meanings.HEADING_LINK, attribute_contains("href", "#"), on="a"),
    Convention("MediaWiki", meanings.HEADING_LINK, attribute_contains("href", "action=edit"), on="a"),
    Convention("many", meanings.PERMALINK_LABEL, pattern(r"[\s¶#§🔗⚓∞\u200b\ufe0f\ue000-\uf8ff]*")),
    Convention(
        "many", meanings.PERMALINK_LABEL, pattern(r"permalink\b.*|anchor(?: link)?|(?:direct )?link to this .*")
    ),
    Convention("MediaWiki", meanings.PERMALINK_LABEL, pattern(r"\[?edit\]?")),
    Convention(
        "many", meanings.COPY_BUTTON_LABEL, pattern(r"(?:cop(?:y|ied)(?: code| snippet)?(?: to clipboard)?!?\s*)+")
    ),
    # Lists
    Convention("Word", meanings.LIST_LEVEL, level_in_style("mso-list", "level", first_level=1), on="p"),
    Convention("Word", meanings.LIST_MARKER, style("mso-list", "ignore"), on="span"),
    Convention("Google Docs", meanings.LIST_LEVEL, level_in_class("lst-kix_", first_level=0), on="ol ul"),
    Convention("Confluence", meanings.TASK, attribute("data-inline-task-id")),
    Convention("Confluence", meanings.TICKED, attribute_contains("class", "checked")),
    # Tables
    Convention("ARIA", meanings.LAYOUT_TABLE, attribute_is("role", "presentation"), on="table"),
    Convention("ARIA", meanings.LAYOUT_TABLE, attribute_is("role", "none"), on="table"),
    # Images. Lazy loaders keep the real one in an attribute of their own, and a placeholder in `src`.
    Convention("lazysizes", meanings.IMAGE_URL, attribute("data-src")),
    Convention("WP Rocket", meanings.IMAGE_URL, attribute("data-lazy-src")),
    Convention("jQuery Lazy Load", meanings.IMAGE_URL, attribute("data-original")),
    Convention("HTML", meanings.IMAGE_URL, attribute("src")),
    Convention("lazysizes", meanings.IMAGE_URLS, attribute("data-srcset")),
    Convention("HTML", meanings.IMAGE_URLS, attribute("srcset")),
]
