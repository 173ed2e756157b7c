"""The chronicle, Tonight, the notebook, campaign archives, backups and upgrades."""
