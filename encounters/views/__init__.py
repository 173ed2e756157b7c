"""The pages of the encounters app."""
