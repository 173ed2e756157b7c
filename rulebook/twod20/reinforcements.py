"""Calling in adversaries during a scene, for Threat."""

from rulebook.core import limits
from rulebook.core.command import Command
from rulebook.core.commands.arrivals import Add, split_count
from rulebook.core.model import Count, Label
from rulebook.core.refusals import Refusal
from rulebook.core.view.prompts import Prompt
from rulebook.twod20.entrances import check_affordable, usual_price
from rulebook.twod20.scene import Move, Scene, Sight
from rulebook.twod20.sheet import Profile
from rulebook.twod20.stat_block import summary


class Reinforce(Command[Scene]):
    any_round = True

    text: Label = ""
    price: Count | None = None
    hidden: bool = False

    @property
    def _adding(self) -> Add:
        return Add(text=self.text, hidden=self.hidden)

    def _who(self, sight: Sight) -> tuple[int, Profile]:
        listing, (count, name) = self._adding.listing(sight), split_count(self.text)
        if listing and listing.name.casefold() == self.text.casefold():
            count = "1"
        if not count.isdigit():
            raise Refusal("The price depends on how many come. Roll first, then type the number.")
        fields = sight.game.shelf.take(listing)["profile"] if listing else {"name": name}
        return int(count), Profile.model_validate(fields)

    def _each(self, profile: Profile) -> int | None:
        return usual_price(profile) if self.price is None else self.price

    def require(self, sight: Sight) -> None:
        if self.text:
            self._adding.require(sight)

    def check(self, sight: Sight) -> None:
        if self.text and not self.hidden:
            count, profile = self._who(sight)
            check_affordable(sight.scene, count * (self._each(profile) or 0))

    def prompt(self, sight: Sight) -> Prompt:
        here = (it.profile.name for it in sight.scene.figures if it.kind == "extra")
        shelved = (it.name for it in sight.game.shelf.listings("extra")[: limits.ROWS])
        return self.form(
            "Reinforcements",
            self.input(
                "text", "Who", suggestions=dict.fromkeys([*here, *shelved]), hint="Like “2 guards”."
            ),
            self.input("price", "Threat for each", hint="Empty for the usual."),
            self.input("hidden", "Keep them hidden, and pay when they are revealed"),
            help="A Minor costs 1 Threat, a Notable 2 and a ship its Scale. You price a Major.",
            lines=self._quote(sight) if self.text else (),
            submit="Bring them in",
            live=True,
        )

    def _quote(self, sight: Sight) -> tuple[str, ...]:
        count, profile = self._who(sight)
        each = self._each(profile)
        price = "Name a price for a Major" if each is None else f"{count * each} Threat"
        sheet = summary(profile) if profile.sheet else "no sheet"
        return price, f"{count} × {profile.name} ({sheet})"

    def apply(self, move: Move) -> None:
        if not self.text:
            raise Refusal("Say who comes.")
        each = self._each(self._who(move)[1])
        if each is None:
            raise Refusal("A Major has no usual price. Name one, under “Threat for each”.")
        already = len(move.scene.figures)
        self._adding.apply(move)
        for figure in move.scene.figures[already:]:
            figure.reinforcement_price = each
