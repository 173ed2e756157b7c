"""Prep, the live table and the log."""
