"""Python stand-ins for the C declarations in native.pxd, which compiled modules use in their place."""

# Compiled, an object's arrays are C arrays inside it that start as zeros, and this is false. Interpreted, the object
# must make them as lists.
NEEDS_LISTS = True

set_attribute = object.__setattr__


def zeros(count: int) -> list[int]:
    return [0] * count
