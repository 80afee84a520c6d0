"""What the markup of particular tools means, such as Sphinx's permalinks or Word's lists, kept as data.

Each row of `table` pairs a sign to look for on an element (`signs`) with what it means (`meanings`). `lookup` compiles
the rows into fast look-ups, so that the rest of the writer can ask for a meaning without knowing which tool it is from.
"""
