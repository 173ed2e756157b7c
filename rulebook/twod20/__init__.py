"""2d20: minor, notable and major NPCs, Threat and Momentum, and ships."""
