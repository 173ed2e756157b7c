"""Retinue: a game master's screen for NPCs."""

__version__ = "1.0.0"
