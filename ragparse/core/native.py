"""The one module that declares functions of C. native.pxd names them, and these are their stand-ins in Python."""

# Compiled, an object's arrays are part of it and start as zeros. Interpreted, they are lists that must be made.
NEEDS_LISTS = True

set_attribute = object.__setattr__


def zeros(count: int) -> list[int]:
    return [0] * count
