import pytest

from ragparse import to_markdown

GRID = "+-----+---+\n| Leg | € |\n+=====+===+\n| Out | 2 |\n| 北  |   |\n+-----+---+\n| <T> | 3 |\n+-----+---+"
CASES = [
    ("```{doctest}\n>>> a.__b__\n1\n```", "```doctest\n>>> a.__b__\n1\n```"),
    ("```{toctree}\n:hidden:\n\nfares\n```\n\nSee {func}`~ferry.moor`.", "See `ferry.moor`."),
    ("```{note}\n---\nclass: wide\n---\nMoor.\n```", "**Note**\n\nMoor."),
    ("```{code-block} c\n---\nname: a\ncaption: |\n  Tides\n---\nint a;\n```", "**Tides**\n\n```c\nint a;\n```"),
    (
        "/// caption\n    attrs: {id: a}\n\nThe quay\n///\n\n/// new | In 9.6\nMoor.\n///",
        "The quay\n\n**In 9.6**\n\nMoor.",
    ),
    ("/// Moors\n\n!!!Note\n    Moor.", "/// Moors\n\n**Note**\n\nMoor."),
    ("+-+\n|a|\n+=+\n|1|\n|2|\n+-+\n+ b", "```\n+-+\n|a|\n+=+\n|1|\n|2|\n+-+\n```\n\n- b"),
    ("## Array[T]{#array}", "## Array[T]"),
    ("- +--+\n  | a\n\n> +--+\n| b", "- ```\n  +--+\n  | a\n  ```\n\n> +--+ | b"),
    ("```{versionadded} 8.0\nAs in {pep}`518`.\n```", "**Added in version: 8.0**\n\nAs in PEP 518."),
    (GRID, "| Leg | € |\n| --- | --- |\n| Out 北 | 2 |\n| \\<T> | 3 |"),
    (f"Run it:\n{GRID.replace('=', '-')}\nDone.", f"Run it:\n\n```\n{GRID.replace('=', '-')}\n```\n\nDone."),
    ("Pay [*first*]{.underline}, [here][a]{.button}.\n\n[a]: /pay", "Pay *first*, [here](/pay)."),
    ("Use `{{</* ref a */>}}`:\n\n```\n{{%/* tip */%}}\n```", "Use `{{< ref a >}}`:\n\n```\n{{% tip %}}\n```"),
    (
        "The load is \\(w_1 + w_2\\) and stays under \\(80\\%\\) of the limit.\n",
        "The load is $w_1 + w_2$ and stays under $80\\%$ of the limit.",
    ),
    (
        "Save this:\n\n{% highlight python %}\n# double the height\ndef tide(h):\n    return h * 2\n"
        "{% endhighlight %}\n",
        "Save this:\n\n```python\n# double the height\ndef tide(h):\n    return h * 2\n```",
    ),
    (
        '---\nlayout: page\n---\n{% include banner.html kind="beta" %}\n\nWrite the name like this:\n\n'
        "{% raw %}\n```liquid\n{% if boat %}{{ boat.name }}{% endif %}\n```\n{% endraw %}\n",
        "Write the name like this:\n\n```liquid\n{% if boat %}{{ boat.name }}{% endif %}\n```",
    ),
    (
        "---\nlayout: post\n---\n"
        "See [the fares]({{ site.baseurl }}/fares/) and [last year]({% post_url 2030-04-02-fares %}).\n\n"
        "{% comment %}\nAsk the purser first.\n{% endcomment %}\n",
        "See [the fares](/fares/) and [last year](2030-04-02-fares).",
    ),
    ('{% hint style="warning" %}\nShut the valve first.\n{% endhint %}\n', "**Warning**\n\nShut the valve first."),
    (
        "{: .note .info}\nFares change in April.\n\n## Season tickets\n{: #season .no_toc}\n\n"
        'Buy them [online](/shop){:target="_blank"}.\n',
        "Fares change in April.\n\n## Season tickets\n\nBuy them [online](/shop).",
    ),
    (
        "## :material-ferry: Crossings\n\n[:octicons-arrow-right-24: See the timetable](times.md)\n\n"
        "Boats leave at 10:30:00.\n",
        "## Crossings\n\n[See the timetable](times.md)\n\nBoats leave at 10:30:00.",
    ),
    ("```{warning}\nNever open **both** gates.\n```\n", "**Warning**\n\nNever open **both** gates."),
    (
        "```{code-block} python\n:linenos:\n:emphasize-lines: 2\n\ndef tide(h):\n    return h * 2\n```\n",
        "```python\ndef tide(h):\n    return h * 2\n```",
    ),
    ("(lock-rules)=\n## Lock rules\n\nRead them twice.\n", "## Lock rules\n\nRead them twice."),
    (
        "::: {.callout-warning}\nThe ramp is slippery at low tide.\n:::\n",
        "**Warning**\n\nThe ramp is slippery at low tide.",
    ),
    (
        "::: code-group\n\n```toml [harbour.toml]\nberths = 12\n```\n\n```toml [marina.toml]\nberths = 40\n```\n\n"
        ":::\n",
        "**harbour.toml**\n\n```toml\nberths = 12\n```\n\n**marina.toml**\n\n```toml\nberths = 40\n```",
    ),
    (
        '{{< tabs name="engine" >}}\n{{% tab name="Diesel" %}}\nBleed the fuel line.\n{{% /tab %}}\n'
        '{{% tab name="Electric" %}}\nCharge overnight.\n{{% /tab %}}\n{{< /tabs >}}\n',
        "**Diesel**\n\nBleed the fuel line.\n\n**Electric**\n\nCharge overnight.",
    ),
    (
        '{{% alert title="Warning" color="warning" %}}Shut the valve first.{{% /alert %}}\n',
        "**Warning**\n\nShut the valve first.",
    ),
    (
        'Open the blade.\n\n:::image type="content" source="media/berths.png" alt-text="The list of berths":::\n\n'
        "Pick one.\n",
        "Open the blade.\n\n![The list of berths](media/berths.png)\n\nPick one.",
    ),
    (
        "The well is forty feet deep. ^k3x9ab\n\nSee [[Garden]].\n",
        "The well is forty feet deep.\n\nSee [Garden](Garden).",
    ),
    (
        "<Tabs items={['Diesel', 'Electric']}>\n  <Tabs.Tab>Bleed the fuel line.</Tabs.Tab>\n"
        "  <Tabs.Tab>Charge overnight.</Tabs.Tab>\n</Tabs>\n",
        "**Diesel**\n\nBleed the fuel line.\n\n**Electric**\n\nCharge overnight.",
    ),
    (
        'Start it:\n\n<Code code={`ferry start\nferry status`} lang="sh" />\n',
        "Start it:\n\n```sh\nferry start\nferry status\n```",
    ),
    (
        '<Collapser id="moor" title={<>Call <InlineCode>moor</InlineCode> at dusk</>}>\n'
        "  It needs a free berth.\n</Collapser>\n",
        "**Call moor at dusk**\n\nIt needs a free berth.",
    ),
    (
        '<ParamField body="berth" type="integer" required>\n  Where to tie up.\n</ParamField>\n\n'
        '<ParamField body="lines" type="integer" default="2">\n  Ropes to use.\n</ParamField>\n',
        "berth: integer, required\n\nWhere to tie up.\n\nlines: integer, default 2\n\nRopes to use.",
    ),
    ("As shown \\[1\\], and in the notes \\(see below\\).\n", "As shown [1], and in the notes (see below)."),
    (
        "The set {a, b} has two members, and `{% raw %}` is a tag.\n\nMeet at 10:30:00 in room {4}\n",
        "The set {a, b} has two members, and `{% raw %}` is a tag.\n\nMeet at 10:30:00 in room {4}",
    ),
    ('=== ":material-apple: macOS"\n\n    Drag it.', "**macOS**\n\nDrag it."),
    ("See \\[file_name\\], a\\[i+1\\]", "See [file_name], a[i+1]"),
    ("-   :material-clock:{ .lg } __Set up__\n\n    Install *it*", "- **Set up**\n\n  Install *it*"),
    ("| A | B |\n|-|-|\n| :material-close: | :material-check:{ .ok } |", "| A | B |\n| --- | --- |\n| ✗ | ✓ |"),
    (':::no-loc text="Blazor"::: and :::no-loc text="Razor"::: are names.', "Blazor and Razor are names."),
    ('<ParamField path="limit" type="int">Max rows</ParamField>', "limit: int. Max rows"),
    ('Press {{< kbd "Ctrl+C" >}} or {{< badge Stop >}} now', "Press Ctrl+C or Stop now"),
    ("Write {% csrf_token %} in the form", "Write {% csrf_token %} in the form"),
    ('{% embed url="https://e.example/v" %}', "https://e.example/v"),
    ('{% swagger method="get" path="/boats" %}\nAll.\n{% endswagger %}', "**get: /boats**\n\nAll."),
    ('<Tabs values={[{label: "Oar", value: "a"}]}>\n<TabItem value="a">Row.</TabItem>\n</Tabs>', "**Oar**\n\nRow."),
    ("```{csv-table} Fares\n1,2\n3,4\n```", "**Fares**\n\n```csv\n1,2\n3,4\n```"),
    ("{/* x */}\n\nIf a<b holds\n\nStop.\n\n> Quoted", "If a\\<b holds\n\nStop.\n\n> Quoted"),
    ('<Card\n  icon="a"\n\n  title="Fares"\n\n/>', "**Fares**"),
    ("::: ferry.queue", "**ferry.queue**"),
    ("/// note | Tides\nTwice.\n///\n\n/// Not a block", "**Note: Tides**\n\nTwice.\n\n/// Not a block"),
    ('{\n"why": "because"\n}', '{ "why": "because" }'),
]


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_a_generators_syntax_goes_and_what_it_shows_stays(text, expected):
    assert to_markdown(text, format="markdown") == expected
