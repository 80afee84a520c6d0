"""HTML's vocabulary: elements and attributes as integers, the `Tag` that carries them, and inline styles."""
