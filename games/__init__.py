"""The pages on which a GM makes and edits games. `rulebook.games` plays them."""
