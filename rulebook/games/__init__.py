"""Games: systems that are written as data, by us or by a GM. docs/games.md describes them."""
