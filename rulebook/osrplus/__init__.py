"""OSR+: companions as story tags, and fights between NPCs as clocks."""
