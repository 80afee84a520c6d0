"""The language of a code block, from the conventions of highlighters and site generators."""

import re
from functools import lru_cache

from ragparse.core import escaping
from ragparse.core.markup import attributes, tags
from ragparse.core.markup.tag import Tag
from ragparse.stages.writer.conventions import lookup, meanings

NAME_ATTRIBUTES = lookup.attribute_keys(meanings.LANGUAGE)
SETTINGS_ATTRIBUTES = lookup.attribute_keys(meanings.LANGUAGE_SETTINGS)
_IN_CLASS = re.compile(rf"(?:^|\s){lookup.expression(meanings.BEFORE_LANGUAGE)}{escaping.LANGUAGE_NAME}")


@lru_cache(maxsize=64)
def from_class(classes: str) -> str:
    return next(filter(None, [escaping.fence_language(name) for name in _IN_CLASS.findall(classes)]), "")


def of_element(tag: Tag) -> str:
    if not tag.count:
        return ""
    for key in NAME_ATTRIBUTES:
        if (value := tag.value_by_key(key)) is not None:
            return escaping.fence_language(value.decode(0, value.size))
    for key in SETTINGS_ATTRIBUTES:
        if (value := tag.value_by_key(key)) is not None:
            return from_class(value.decode(0, value.size))
    language = from_class(tag.string(attributes.CLASS))
    # GitHub puts the programming language in `lang`, which is meant for the human language.
    if not language and tag.id == tags.PRE and tag.has(attributes.LANG) and not tag.starts_with(attributes.LANG, b"en"):
        return escaping.fence_language(tag.string(attributes.LANG))
    return language
