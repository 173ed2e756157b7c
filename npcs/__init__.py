"""The bestiary, the roster, sheet forms and importers."""
