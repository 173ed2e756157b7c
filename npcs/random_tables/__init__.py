"""A GM's library of random tables, a campaign's copies, and their pages."""
