"""Formulas, written as TeX between dollar signs.

`formulas` captures a formula's element and picks the best of the forms inside it, and `mathml` converts MathML for
those that have no TeX. `tex` writes the result, and also finds TeX that a page has left in its text.
"""
