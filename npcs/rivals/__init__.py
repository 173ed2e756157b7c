"""Rival adventuring parties, for a campaign of any system."""
