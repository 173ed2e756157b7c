"""Whole NPCs for any system: a name, a look, a manner, a want, story tags and a sheet."""
