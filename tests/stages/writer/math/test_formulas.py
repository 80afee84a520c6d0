import pytest

from ragparse import to_markdown

DRAWN = '<span class="MathJax_Preview">x2</span><span class="MathJax">x2<math><msup><mi>x<\\/mi></msup></math></span>'


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        (f'a {DRAWN}<script type="math/tex">x^2</script> b', "a $x^2$ b"),
        ('a <span class="MathJax">x</span> b', "a x b"),
        ('<mjx-container display="true"><svg/><math><msqrt><mi>x</mi></msqrt></math></mjx-container>', "$$\\sqrt{x}$$"),
        ("<math><msubsup><mo>∑</mo><mi>i</mi><mn>10</mn></msubsup><mtext>if</mtext></math>", "$∑_i^{10}\\text{if}$"),
        ('<span class="math">\\(a_1 * b_2 * c\\)</span>', "$a_1 * b_2 * c$"),
        ("\\(b\\) so \\[a_1\\] and \\(b\\)", "\\\\(b\\\\) so $$a_1$$ and $b$"),
        ('<script src="/mathjax.js"></script>$a_i$, $b_i$ cost $5 and $6', "$a_i$, $b_i$ cost \\$5 and \\$6"),
        ('<script type="math/tex">a<b>c</script>', "$a< b>c$"),
    ],
)
def test_a_formula_is_written_once(html, markdown):
    assert to_markdown(f"<p>{html}") == markdown


def test_what_is_too_long_for_a_formula_is_prose():
    assert to_markdown('<span class="katex">' + "word " * 20_000).split() == ["word"] * 20_000


@pytest.mark.parametrize(
    ("mathml", "tex"),
    [
        ('<mo>(</mo><mfrac linethickness="0"><mi>n</mi><mi>k</mi></mfrac><mo>)</mo>', r"\binom{n}{k}"),
        ('<menclose notation="top"><mi>S</mi></menclose>', r"\overline{S}"),
        ('<mfenced open="[" close="]"><mi mathvariant="double-struck">R</mi></mfenced>', r"[\mathbb{R}]"),
        ("<mmultiscripts><mi>C</mi><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts>", "{}_{6}^{14}C"),
    ],
)
def test_the_attributes_of_mathml_keep_their_meaning(mathml, tex):
    assert to_markdown(f"<math>{mathml}</math>") == f"${tex}$"
