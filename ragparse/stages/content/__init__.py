"""Main content without a tree: facts gathered as blocks stream past, and a small model that judges them."""
