"""The data shapes of the table's interface: cards, buttons and prompts."""
