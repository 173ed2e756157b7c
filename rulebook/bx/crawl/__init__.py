"""Exploring a dungeon, ten minutes at a time."""
