"""The game in plain Python: no Django, no I/O, no wall clock."""
