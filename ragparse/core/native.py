"""Python stand-ins for the functions of libc and CPython that native.pxd declares for the compiled modules.

Compiled, memory is a C pointer and no range is checked. Here it is a bytearray, and a range outside it is an error.
"""

from typing import Any

# Compiled, an object's arrays are C arrays inside it that start as zeros, and this is false. Interpreted, the object
# must make them as lists.
NEEDS_LISTS = True
# A word with 1 in each of its eight bytes. Cython would make a Python object of so large a literal.
EACH_BYTE = 0x0101010101010101


def zeros(count: int) -> list[int]:
    return [0] * count


def allocate(size: int) -> bytearray:
    """Memory of unknown content, which its owner must `release`."""
    return bytearray(size)


def resize(memory: bytearray, size: int) -> bytearray:
    """Larger memory with the same content. Compiled, the old pointer is no longer valid."""
    memory.extend(bytes(size - len(memory)))
    return memory


def release(memory: bytearray) -> None:
    pass


def _checked(data: bytes | bytearray, start: int, end: int) -> slice:
    if start < 0 or end > len(data):
        raise IndexError(f"{start}:{end} is outside memory of {len(data)} bytes")
    return slice(start, end)


def move(source: bytes | bytearray, start: int, target: bytearray, to: int, count: int) -> None:
    """Copy `count` bytes. The two ranges may overlap."""
    if count > 0:
        target[_checked(target, to, to + count)] = source[_checked(source, start, start + count)]


def fill(target: bytearray, start: int, end: int, byte: int) -> None:
    if end > start:
        target[_checked(target, start, end)] = bytes([byte]) * (end - start)


def find(data: bytes | bytearray, at: int, end: int, byte: int) -> int:
    if at >= end:
        return at
    found = data.find(byte, at, _checked(data, at, end).stop)
    return end if found < 0 else found


def load_word(data: bytes | bytearray, at: int) -> int:
    """Eight bytes as one number, with the first as its lowest."""
    return int.from_bytes(data[_checked(data, at, at + 8)], "little")


def bytes_of(data: bytes | bytearray, start: int, end: int) -> bytes:
    return bytes(data[_checked(data, start, end)])


def ascii_text(data: bytes | bytearray, start: int, end: int) -> str:
    return data[_checked(data, start, end)].decode("ascii")


def utf8_of(text: str) -> bytes:
    """Compiled, this is a pointer to memory that the str owns. If it is ASCII, that is its own characters."""
    return text.encode()


def utf8_size(text: str) -> int:
    return len(text.encode())


def new_instance(kind: Any, attributes: dict[str, Any]) -> Any:
    """An instance that takes this dict as its own, made without running any code of its class."""
    instance = object.__new__(kind)
    object.__setattr__(instance, "__dict__", attributes)
    return instance


def set_slot(slot: Any, instance: object, value: object) -> None:
    slot.__set__(instance, value)
