"""Accounts, campaigns, characters, seats and who may see what."""
