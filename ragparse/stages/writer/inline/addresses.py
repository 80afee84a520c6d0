"""URLs: which are safe to write, and writing them into a link."""

from ragparse.core import characters, codes, escaping, limits, native, words
from ragparse.core.buffer import Buffer
from ragparse.core.characters import Bytes

IS_PLAIN = [byte > codes.SPACE and byte not in b"()<>\\&`\x7f" for byte in range(256)]
HEXADECIMAL = b"0123456789ABCDEF"


def tidy(url: Buffer) -> bool:
    """Strip blanks and control characters from a URL, and return whether it is one to use.

    It is not if it is empty, too long, a script or a `data:` URL.
    """
    data = url.data
    size = 0
    while size < url.size and not words.has_marks(words.ascii_between(native.load_word(data, size), 0, codes.SPACE)):
        size += 8
    size = min(size, url.size)
    for at in range(size, url.size):
        byte = data[at]
        data[size] = byte
        size += byte > codes.SPACE or (byte == codes.SPACE and size > 0)
    url.truncate(characters.trim_blanks(data, 0, size))
    if characters.starts_with(data, 0, size, b"javascript:") or characters.starts_with(data, 0, size, b"vbscript:"):
        return False
    return 0 < url.size <= limits.URL_SIZE and not characters.starts_with(data, 0, size, b"data:")


def _skip_plain(data: Bytes, at: int, end: int) -> int:
    """Pass bytes that IS_PLAIN has, a word at a time. It may stop before the first one that is not."""
    while at < end:
        word = native.load_word(data, at)
        marks = words.ascii_between(word, 0, codes.SPACE) | words.ascii_between(
            word, codes.AMPERSAND, codes.RIGHT_PARENTHESIS
        )
        marks |= words.ascii_equal(word, codes.LESS_THAN) | words.ascii_equal(word, codes.GREATER_THAN)
        marks |= words.ascii_equal(word, codes.BACKSLASH) | words.ascii_equal(word, codes.BACKTICK)
        marks |= words.ascii_equal(word, codes.DELETE)
        if words.has_marks(marks):
            return min(at + words.first_marked(marks), end)
        at += 8
    return end


def write_destination(output: Buffer, url: Buffer) -> None:
    """Write a URL for the parentheses of a link, escaping whatever would end it early or change its meaning."""
    data, start, size = url.data, 0, url.size
    for at in range(_skip_plain(data, 0, size), size):
        byte = data[at]
        if IS_PLAIN[byte] or (byte == codes.AMPERSAND and not escaping.is_reference(data, at + 1, size)):
            continue
        output.append(data, start, at)
        start = at + 1
        if byte == codes.AMPERSAND:
            output.write(b"&amp;")
        elif byte in (codes.LEFT_PARENTHESIS, codes.RIGHT_PARENTHESIS, codes.BACKSLASH):
            output.repeat(codes.BACKSLASH, byte == codes.BACKSLASH or not _is_paired(url, at))
            output.push(byte)
        else:
            output.push(codes.PERCENT)
            output.push(HEXADECIMAL[byte >> 4])
            output.push(HEXADECIMAL[byte & 15])
    output.append(data, start, size)


def _is_paired(url: Buffer, at: int) -> bool:
    """Whether a parenthesis is one of a pair with no other between them, as in `Mercury_(planet)`."""
    data, byte = url.data, url.data[at]
    step = 1 if byte == codes.LEFT_PARENTHESIS else -1
    at += step
    while 0 <= at < url.size and data[at] not in (codes.LEFT_PARENTHESIS, codes.RIGHT_PARENTHESIS):
        at += step
    return 0 <= at < url.size and data[at] != byte


def write_title(output: Buffer, title: Buffer) -> None:
    data, end = title.data, characters.trim_blanks(title.data, 0, title.size)
    if not 0 < end <= limits.URL_SIZE:
        return
    output.write(b' "')
    for at in range(characters.skip_blanks(data, 0, end), end):
        byte = data[at]
        if byte in (codes.DOUBLE_QUOTE, codes.BACKSLASH, codes.BACKTICK, codes.LESS_THAN):
            output.push(codes.BACKSLASH)
        output.push(max(byte, codes.SPACE))
        if byte == codes.AMPERSAND and escaping.is_reference(data, at + 1, end):
            output.write(b"amp;")
    output.push(codes.DOUBLE_QUOTE)


def largest_candidate(srcset: str) -> str:
    """The URL of the widest or densest image of a `srcset`. URLs may hold commas, but no blanks."""
    best, best_size, url = "", -1.0, ""
    for word in [*srcset.split(), ","]:
        if not url:
            url, word = word.strip(","), "," if word.endswith(",") else ""
        if url and word:
            descriptor, _, following = word.partition(",")
            number = descriptor[:-1]
            size = float(number) if number.isascii() and number.replace(".", "", 1).isdigit() else 1.0
            if size > best_size and not url.startswith("data:"):
                best, best_size = url, size
            url = following
    return best
