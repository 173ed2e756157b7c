"""Any other game: a free-text stat block, optional hit points, and only what the core gives."""
