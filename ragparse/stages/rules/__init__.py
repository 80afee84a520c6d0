"""Selectors, rules and transformers: optional stages that exist only if the parser has some."""
