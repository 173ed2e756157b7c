"""The pages that roll something up: a new NPC, a missing sheet, a recasting."""
