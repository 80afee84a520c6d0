from ragparse import Parser


def crawl(sources, **call):
    """The chunks, the messages of the errors, and the reasons for the skips."""
    errors, skips = [], []
    call |= {
        "on_error": lambda error: errors.append(str(error)),
        "on_skip": lambda source, reason: skips.append(reason),
    }
    return list(Parser().parse_many(sources, **call)), errors, skips


def titles(chunks):
    return [chunk.metadata.headings[0] for chunk in chunks]
