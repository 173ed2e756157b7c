"""The log read back: nights, scenes, recaps and search, for the GM or for the players."""
