"""Bringing in the NPCs that a GM already has: files, then readings, a plan, and the store."""
