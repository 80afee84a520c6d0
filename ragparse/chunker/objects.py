"""The .pxd names the C function behind this method, so that compiled code calls it with no wrapper between."""

set_attribute = object.__setattr__
