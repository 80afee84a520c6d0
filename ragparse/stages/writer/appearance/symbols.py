"""What the characters of the symbol fonts show. In the font Symbol, "50 mg" is "50 μg"."""

import re

from ragparse.stages.writer.appearance import looks

# Each font's written characters, and the ones that they show.
_SHOWN = {
    looks.SYMBOL: (
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ\"$'*-@\\^~"
        "¡¢£¤¥¦§¨©ª«¬\xad®¯²³´µ¶·¸¹º»¼ÀÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåñò",
        "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ∀∃∋∗−≅∴⊥∼"
        "ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓″≥×∝∂•÷≠≡≈…ℵ⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⟩∫",
    ),
    looks.WINGDINGS: (
        '"(*6CDFJKLlmnopqrstuvwx¡¤§¨«ØßàáâçèéêïðûüýþŸž',
        "✂☎✉⌛👍👎☞☺😐☹●○■☐☐❑❒⬧⧫◆❖⬥☒○◉▪☐★➢←→↑↓←➔↑↓⇦⇨✗✓☒☑•·",
    ),
    looks.WINGDINGS_2: ("OPQRSTU£¢—", "✗✓☒☑☒☒⊗☐■●"),
    looks.WEBDINGS: ("acgnr=<4", "✓☐■●✗●■▶"),
}
# Word writes some of them 0xF000 higher, among the characters for private use.
_TABLES = {
    font: {0xF000 + point: chr(point) for point in range(0x20, 0x100) if font == looks.SYMBOL}
    | {ord(letter) + shift: meant for letter, meant in zip(written, shown, strict=True) for shift in (0, 0xF000)}
    for font, (written, shown) in _SHOWN.items()
}
_WORDS = re.compile(r"[A-Za-z]{3}.*\s.*[A-Za-z]{3}|[A-Za-z]{4}|µ[a-zA-Z]", re.DOTALL)


def decoded(text: str, font: int) -> str:
    """Words are left as they are. Many browsers lack these fonts, so pasted prose is often in one by mistake."""
    return text if _WORDS.search(text) else text.translate(_TABLES[font])
