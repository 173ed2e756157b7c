"""A campaign's random tables, as the rulebook reaches them."""

from campaign.models import Campaign
from rulebook.core.engine.library import Library
from rulebook.core.random_tables.model import Purpose, RandomTable, RandomTableListing, name_key
from rulebook.core.state.rows import Row


class RandomTableLibrary(Library):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self.campaign = campaign

    def own_random_tables(self) -> list[RandomTableListing]:
        columns = ("key", "name", "dice", "purpose", "is_deck", "size", "drawn")
        rows = self.campaign.random_tables.values_list(*columns)
        listings = (
            RandomTableListing(key, name, dice, purpose, size - len(drawn) if is_deck else None)
            for key, name, dice, purpose, is_deck, size, drawn in rows
        )
        return sorted(listings, key=lambda it: name_key(it.name))

    def row[R: Row](self, kind: type[R], key: str) -> R | None:
        stored = self.campaign.random_tables.filter(key=key).defer("folded").first()
        row = stored.random_table if stored else None
        return row if isinstance(row, kind) else None

    def stand_in(self, purpose: Purpose, level: int = 0) -> RandomTable | None:
        suitable = self.campaign.random_tables.filter(purpose=purpose, level__in={level, 0})
        stored = suitable.defer("folded").order_by("-level", "-pk").first()
        return stored.random_table if stored else None
