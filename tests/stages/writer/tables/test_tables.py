import pytest
from support.rendering import select

from ragparse import Parser, to_markdown, to_text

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
        ("<tr><td><b>a</b><td><b>b</b><tr><td>1<td>-", "| a | b |\n| --- | --- |\n| 1 | - |"),
        ("<tr><th>a<th>b<tr><td><p>1<p>2<td><ul><li>x<li>y", "| a | b |\n| --- | --- |\n| 1<br>2 | - x<br>- y |"),
        ("<tr><th>a<th>b<tr><td>1<td><pre>x|y\n z</pre>", "| a | b |\n| --- | --- |\n| 1 | `x\\|y`<br>` z` |"),
        ("<tr><th>a<th>b<tr><td>1<td><table><td>x<td>y</table>", "| a | b |\n| --- | --- |\n| 1 | x<br>y |"),
        (
            "<thead><tr><th rowspan=2>M<th colspan=2>S<tr><th>a<th>b</thead><tr><td>x<td>1<td>2",
            "| M | S a | S b |\n| --- | --- | --- |\n| x | 1 | 2 |",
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


def table_of(*rows):
    """Cells are parted by `|`, and one that starts with a digit and a colon spans so many columns."""
    cells = [[cell.rpartition(":") for cell in row.split("|")] for row in rows]
    written = ["".join(f"<td colspan={span or 1}>{text}" for span, _, text in row) for row in cells]
    return f"<table><tr>{'<tr>'.join(written)}</table>"


@pytest.mark.parametrize(
    ("rows", "header", "body"),
    [
        (
            ["|2:2031||2:2030", "Loss|$|(410|)|$|(55|)", "Margin||4.1|%||3|%"],
            ["", "2031", "2030"],
            ["Loss", "$(410)", "$(55)", "Margin", "4.1%", "3%"],
        ),
        (
            [
                "|5:Year ended",
                "(in thousands)|2:2031||2:2030",
                "",
                "Sales|<b>$</b>|<b>1,000</b>||$|—",
                "Costs|2:9||2:8",
            ],
            ["(in thousands)", "Year ended 2031", "Year ended 2030"],
            ["Sales", "$1,000", "$—", "Costs", "9", "8"],
        ),
        (["|2031|", "Sales|$|10", "Costs||9"], ["", "2031"], ["Sales", "$10", "Costs", "9"]),
        (["<b>Sign</b>|<b>Value</b>", "$|100"], ["Sign", "Value"], ["$", "100"]),
        (["|2:2024", "Sales|$|10", "Tax|$|N/A", "Cost||4"], ["", "2024"], ["Sales", "$10", "Tax", "$N/A", "Cost", "4"]),
        (["Sales|10|€|9|€", "Tax|3|€|4|€"], ["", "", ""], ["Sales", "10€", "9€", "Tax", "3€", "4€"]),
        (["Colour|Red", "Weight|42"], ["", ""], ["Colour", "Red", "Weight", "42"]),
        (["Released|2019", "Weight|42"], ["", ""], ["Released", "2019", "Weight", "42"]),
    ],
)
def test_accounts(rows, header, body):
    markdown = to_markdown(table_of(*rows))
    assert (select(markdown, "th"), select(markdown, "td")) == (header, body)


@pytest.mark.parametrize("head", ["<thead><tr><th>A<th>B<th><tbody>", "<tr><th>A<th>B<th>"])
@pytest.mark.parametrize("row", ["<td>x<td>2024<td>2029", "<td><b>x</b><td><b>y</b><td>", "<td>(none)<td>y<td>z"])
def test_no_data_row_joins_a_marked_header(head, row):
    assert select(to_markdown(f"<table>{head}<tr>{row}<tr><td>n<td>1<td>-</table>"), "th") == ["A", "B", ""]


def test_accounts_longer_than_the_window_keep_their_columns():
    rows = [f"Line {number}||$|{number},000|" for number in range(3000)]
    markdown = to_markdown(table_of("||2:2031|", *rows, "Last|late|$|1|"))
    assert select(markdown, "th") == ["", "2031"]
    assert select(markdown, "tbody tr")[-2:] == ["Line 2999 $2999,000", "Last late $1"]


def test_every_header_row_reaches_every_piece_and_record():
    page = table_of("|2:Years ended", "|2024|2023", *[f"Line {number}|{number}91|{number}83" for number in range(9)])
    assert all("Years ended 2023" in chunk.content for chunk in Parser(chunk_size=160).parse(page))
    assert to_text(page).endswith("Line 8: Years ended 2024: 891; Years ended 2023: 883")


def test_a_caption_stays_with_its_table():
    page = (
        "<p>"
        + "Tides rise and fall. " * 5
        + "<table><caption>Heights</caption><tr><th>Day<th>High"
        + "<tr><td>Monday<td>4" * 9
    )
    assert list(Parser(chunk_size=150, overlap=0).parse(page))[1].content.startswith("Heights\n\n| Day")


@pytest.mark.parametrize(
    ("tables", "markdown"),
    [
        ([["|•||diesel;"], ["|•||depth."]], "- diesel;\n- depth."),
        ([["1.|One."], ["2.|Two."]], "1. One.\n2. Two."),
        ([["(a)|first;", "(b)|second."]], "- (a) first;\n- (b) second."),
        ([["*|Unaudited."]], "- \\* Unaudited."),
        ([["1.1|First", "1.2|Second"]], "| | |\n| --- | --- |\n| 1.1 | First |\n| 1.2 | Second |"),
    ],
)
def test_tables_that_only_indent(tables, markdown):
    assert to_markdown("".join(table_of(*rows) for rows in tables)) == markdown


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("<svg><title>Yes</title></svg>", "Yes"),
        ("<svg><title>Sun</title></svg>Day", "Day"),
        ('<i class="fa fa-check"></i>', "✓"),
        ('<span title="No"></span>', "No"),
        ('<i class="material-icons">check</i>', "check"),
    ],
)
def test_an_icon_speaks_only_for_an_empty_cell(cell, text):
    assert select(to_markdown(f"<table><tr><th>A<th>B<tr><td>{cell}<td></table>"), "td") == [text, ""]


def test_an_aria_grid_is_a_table():
    rows = "<div role=row><p role=columnheader>A<p role=columnheader>B</div>"
    rows += "<div role=row><span role=rowheader>x</span><div role=gridcell><div role=cell>1</div></div></div>"
    rows += "<div role=row><p role=cell aria-colindex=2>2</div>"
    assert to_markdown(f"<div role=grid>{rows}</div>") == "| A | B |\n| --- | --- |\n| x | 1 |\n| | 2 |"
