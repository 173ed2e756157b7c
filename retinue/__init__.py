"""Retinue: a game master's screen for NPCs."""

__version__ = "2.0.0.dev0"
