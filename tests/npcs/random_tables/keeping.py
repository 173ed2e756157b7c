"""Putting random tables in a library or a campaign, and reading them back."""

from rulebook.core.random_tables.model import RandomTable


def keep(holder, name, *texts, **more):
    [stored], _ = holder.add([RandomTable.of(name, texts, **more)])
    return stored


def held(holder):
    return {it.name: [row["text"] for row in it.rows] for it in holder.kept}
