"""The commands that every system has, each beside the events that it tells."""
