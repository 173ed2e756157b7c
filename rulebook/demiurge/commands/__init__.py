"""What can be asked of the Demiurge."""
