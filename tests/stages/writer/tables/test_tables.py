import pytest
from support.rendering import select

from ragparse import to_markdown, to_text

SPANS = "<table><tr><th>A<th>B<th>C<tr><td rowspan=2>r<td colspan=2>c<tr><td>1<td>2</table>"


def test_spans_keep_columns_straight():
    assert select(to_markdown(SPANS), "td") == ["r", "c", "", "", "1", "2"]
    assert select(to_markdown(SPANS, style={"spanned_cells": "mirror"}), "td") == ["r", "c", "c", "r", "1", "2"]


def test_records_stand_alone():
    assert to_text(SPANS) == to_markdown(SPANS, table_format="records") == "A: r; B: c\nA: r; B: 1; C: 2"


def test_records_keep_the_name_of_an_empty_column():
    assert to_text("<table><tr><th>Plan<th>Extras<tr><td>Free<td></table>") == "Plan; Extras\nPlan: Free"


@pytest.mark.parametrize(
    ("rows", "markdown"),
    [
        ("<caption>T</caption><tr><th align=right>a<th style='text-align:center'>b", "T\n\n| a | b |\n| --: | :-: |"),
        ("<tr><td>a<td>b<tr><td>1<td>2", "| | |\n| --- | --- |\n| a | b |\n| 1 | 2 |"),
        ("<tr><td><b>a</b><td><b>b</b><tr><td>1<td>-", "| **a** | **b** |\n| --- | --- |\n| 1 | - |"),
        ("<tr><th>a<th>b<tr><td><p>1<p>2<td><ul><li>x<li>y", "| a | b |\n| --- | --- |\n| 1<br>2 | - x<br>- y |"),
        ("<tr><th>a<th>b<tr><td>1<td><pre>x|y\n z</pre>", "| a | b |\n| --- | --- |\n| 1 | `x\\|y`<br>` z` |"),
        ("<tr><th>a<th>b<tr><td>1<td><table><td>x<td>y</table>", "| a | b |\n| --- | --- |\n| 1 | x<br>y |"),
        (
            "<thead><tr><th rowspan=2>M<th colspan=2>S<tr><th>a<th>b</thead><tr><td>x<td>1<td>2",
            "| M | S<br>a | S<br>b |\n| --- | --- | --- |\n| x | 1 | 2 |",
        ),
        ("<tfoot><td>s<td>3<thead><th>a<th>b<tbody><td>x<td>1", "| a | b |\n| --- | --- |\n| x | 1 |\n| s | 3 |"),
        ("<tr><td><td>Q<tr><th>a<td><svg aria-label=Yes></svg>", "| | Q |\n| --- | --- |\n| a | Yes |"),
        ("<tr><td><h1>a</h1><td><p>b", "# a\n\nb"),
        ("<tr><td>a<tr><td>b", "a\n\nb"),
        ("<tr><td><td>", ""),
    ],
)
def test_spelling(rows, markdown):
    assert to_markdown(f"<table>{rows}</table>") == markdown


def test_options():
    table = "<table><tr><td>a<td>b<tr><td>1<td>2</table>"
    assert select(to_markdown(table, style={"promote_header": True}), "th") == ["a", "b"]
    assert to_markdown(table, style={"tables": False}) == "a\n\nb\n\n1\n\n2"


@pytest.mark.parametrize("late_row", ["<td>x<td>y<td>late", "<td>x<td>" + "late " * 30_000], ids=["wider", "larger"])
def test_a_row_that_the_window_did_not_foresee_loses_nothing(late_row):
    markdown = to_markdown("<table><tr><th>a<th>b" + "<tr><td>1<td>2" * 600 + f"<tr>{late_row}<tr><td>3<td>4</table>")
    assert " ".join(select(markdown, "body")).count("late") == late_row.count("late")
    assert select(markdown, "tbody tr")[-1] == "3 4"


def test_records_keep_the_name_of_a_column_that_only_a_span_reaches():
    text = to_text("<table><tr><th>Name<th>Price<tr><td colspan=2>No results</table>")
    assert text == "Name; Price\nName: No results"
