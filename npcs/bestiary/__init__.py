"""The bestiary: an admin site of our own, and the templates that are built in."""
