"""Copies of the whole server, which on SQLite is one file."""
