"""Bringing what an earlier version stored up to date, as a database or an archive is opened."""
