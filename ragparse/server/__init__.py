"""The HTTP service: a thin layer over `Parser`. It needs the `server` extra."""

from ragparse.server.app import create_app

__all__ = ["create_app"]
