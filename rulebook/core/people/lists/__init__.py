"""Retinue’s own word lists. An entry ends at a bar or at the end of its line."""
