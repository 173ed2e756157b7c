"""Q*: NPCs built from one Difficulty number."""
