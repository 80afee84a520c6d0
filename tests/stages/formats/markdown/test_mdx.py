import re
import textwrap

import pytest
from support.data import shared
from support.rendering import letters

from ragparse import Parser, to_markdown


@pytest.mark.parametrize("format", ["mdx", "markdown"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("import {\n  A,\n} from 'a'\nexport const b = {\n\n  c: '}',\n}\n\nimport duties rose", "import duties rose"),
        ("{/* a\n\nb */}\n\nText{' '}with `{/* code */}` and `<Tag />`", "Text with `{/* code */}` and `<Tag />`"),
        (
            '<Card title="Hi" on={() => a > b} {...rest}>\n    **Body**\n\n    - item\n</Card>',
            "**Hi**\n\n**Body**\n\n- item",
        ),
        ("export const X = () => (\n  <b>\n\n    hi\n  </b>\n);\n\nText", "Text"),
        ('<CodeBlock language="py">\n{`a = b*c\n\n    d`}\n</CodeBlock>', "```py\na = b*c\n\n    d\n```"),
        ('```mdx-code-block\n<ParamField path="key">\n```\nThe key.\n</ParamField>', "key\n\nThe key."),
        ("<Note>\nSee <Term id='a'>this</Term> List<String>\n</Note>", "See this List\\<String>"),
        ("<Demo />\n\n<div style={{a: 1}}>\n*x* <img src='/i' alt='y' width={3} />\n</div>", "*x* ![y](/i)"),
        (
            "1. Step\n\n   <Tabs>\n     ```js\n     <A />\n       b\n     ```\n   </Tabs>",
            "1. Step\n\n   ```js\n   <A />\n     b\n   ```",
        ),
    ],
)
def test_mdx_goes_and_what_it_holds_stays(text, expected, format):
    assert to_markdown(text, format=format) == expected


def test_react_dev():
    fenced = re.compile(r"(?ms)^( *)(```+)[^\n]*\n(.*?)^ *\2 *$")
    for path in sorted(shared("data/mdx").glob("*.md")):
        source, found = path.read_text("utf-8").split("---\n", 2)[2], Parser().inspect(path)
        blocks = [textwrap.dedent(code) if indent else code for indent, _, code in fenced.findall(source)]
        assert [f"{block.code}\n" for block in found.code_blocks] == [code for code in blocks if code.strip()], (
            path.name
        )
        text = Parser().convert(path)
        prose = re.sub(r"`[^`\n]*`", "", fenced.sub("", text))
        assert not re.search(r"</?[A-Z]|\{/\*|(?m:^title:)", prose), path.name
        text = letters(text)
        for line in fenced.sub("", source).splitlines():
            if not re.search(r"[<{\]=&]|^\s*(\d+\.|/?>)|^\s*\w+:", line):
                assert letters(line) in text, (path.name, line)
