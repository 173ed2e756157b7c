"""The players' notebook: what the party knows of each person and group, and what they wrote."""
