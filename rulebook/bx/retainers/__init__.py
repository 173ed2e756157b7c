"""Companions who work for one character, for a fee and a share."""
