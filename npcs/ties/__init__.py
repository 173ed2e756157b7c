"""Ties between NPCs, characters and groups, and what players know of them."""
