"""`[[Links]]` between a campaign's notes and its people."""
