"""Applies selectors, rules and transformers. Each part is in the pipeline only if the parser's options call for it.

`rulebook` compiles the selectors once per parser. For each document, `stage` chains these parts before the writer:

1. `selection` tests each element with `matcher`, applies `include`, and leaves the element's rules in `matched`.
2. `recorder` holds an element whose rule is a function until it ends, and replays its content with `playback`.
3. `actions` carries out the other rules, such as "remove".
4. `transformers` calls the plugins' text functions, on text that `gathering` has joined up.

`transformers` also has the stage that calls the plugins' block functions, which comes after the writer.
"""
