"""The chronicle, recaps, search, export, import and backup."""
