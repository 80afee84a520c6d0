"""The exceptions that ragparse raises. Bad options raise pydantic's `ValidationError`, a `ValueError`."""


class RagparseError(Exception):
    """The base of every error below."""

    source: str | None = None
    """The document that it is about, if that has a name."""
    place: str | None = None
    """Where that document is in an archive."""

    def __str__(self) -> str:
        message = f"{super().__str__()} (in {self.place})" if self.place else super().__str__()
        return f"{self.source}: {message}" if self.source else message


class InputError(RagparseError, ValueError):
    """The input cannot be read as a document."""


class BinaryInputError(InputError):
    """The input is a PDF, an image, an archive or other binary data."""


class Damaged(InputError):
    """Compressed or framed data cannot be undone."""


class Truncated(Damaged):
    """The data ends early. What came before is good."""


class FetchError(InputError):
    """A URL was refused, or could not be fetched."""


class WorkerError(RagparseError):
    """A worker process died."""


class Skipped(Exception):
    """Inside a crawl: this is not a document to chunk, for the reason given. It never reaches the caller."""


class Cancelled(RagparseError):
    """The `cancel` event was set."""


class SetupError(RagparseError):
    """Something that an option needs is not installed, or cannot be downloaded."""
