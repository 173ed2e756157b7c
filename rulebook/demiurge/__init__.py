"""The d6 Demiurge: the world takes its own turn, over any system."""
