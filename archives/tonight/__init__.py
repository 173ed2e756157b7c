"""The page where a game night begins."""
