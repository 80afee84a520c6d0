import pytest

from ragparse import to_text

TABS = "<button role=tab aria-controls=a>npm</button><button role=tab aria-controls=b>yarn</button>"


@pytest.mark.parametrize(
    ("page", "lines"),
    [
        (f"{TABS}<div role=tabpanel id=b>two</div><div role=tabpanel id=a>one</div>end", "yarn two npm one end"),
        (f"{TABS}<div role=tabpanel>one</div><div role=tabpanel>two</div>", "npm one yarn two"),
        (f"{TABS}<div role=tabpanel id=a>one</div>end", "npm one yarn end"),
        (f"{TABS}<p>text<div role=tabpanel id=a>one</div>", "npm yarn text one"),
        ("<p role=tab>npm<p role=tab aria-selected=true>yarn<p role=tabpanel>two", "yarn two npm"),
        (TABS, "npm yarn"),
        (
            f"{TABS}<div role=tabpanel><p role=tab>x<p role=tab>y<div role=tabpanel>1</div></div><p role=tabpanel>2",
            "npm x 1 y yarn 2",
        ),
        ("<li role=tab><a data-toggle=tab href=#x>Specs</a></li><div class=tab-pane id=x>Oak</div>", "Specs Oak"),
    ],
)
def test_a_label_goes_with_its_panel_and_is_never_lost(page, lines):
    assert to_text(page).split("\n\n") == lines.split()


def test_more_labels_than_can_wait_are_all_written():
    labels = [f"tab{number}" for number in range(200)]
    assert to_text("".join(f"<p role=tab>{label}" for label in labels)).split() == labels
