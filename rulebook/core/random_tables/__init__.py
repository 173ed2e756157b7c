"""Random tables: what one is, rolling on it, checking it, and reading one from text."""
