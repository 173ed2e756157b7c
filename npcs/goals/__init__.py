"""The goals of groups and NPCs."""
