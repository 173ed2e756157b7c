"""The roster’s forms."""
