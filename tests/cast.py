"""The fixed cast of fixtures that every test can ask for."""
