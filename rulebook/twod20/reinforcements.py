"""Adversaries who join a scene that is under way cost Threat, however the GM adds them."""

from rulebook.core import limits
from rulebook.core.commands.adding import Add, Meant
from rulebook.core.commands.arrivals import usual_side
from rulebook.core.commands.groups import AddGroup
from rulebook.core.commands.improvising import usual_tier
from rulebook.core.commands.rounds import Acted, RoundBegan
from rulebook.core.commands.tracks import shortfall
from rulebook.core.engine.command import Command
from rulebook.core.engine.library import GroupListing, Listing
from rulebook.core.formula import Formula
from rulebook.core.model import Count, Label
from rulebook.core.refusals import AgainstTheRules, Refusal
from rulebook.core.state.profile import TIERS
from rulebook.core.ui.prompts import Prompt
from rulebook.twod20.entrances import due, usual_price
from rulebook.twod20.hits import ShipHit
from rulebook.twod20.injuries import Injured
from rulebook.twod20.scene import Figure, Move, Scene, Sight
from rulebook.twod20.sheet import Profile
from rulebook.twod20.stat_block import summary
from rulebook.twod20.tasks import TaskAttempted

SIGNS_OF_PLAY = (Acted, RoundBegan, TaskAttempted, Injured, ShipHit)


def mark_under_way(move: Move) -> None:
    """A scene is being set up until something happens with the opposition on the table."""
    scene = move.scene
    opposed = any(figure.appeared and _opposes(figure) for figure in scene.figures)
    played = any(isinstance(event, SIGNS_OF_PLAY) for event in move.events)
    scene.under_way = opposed and (scene.under_way or played)


def _opposes(figure: Figure) -> bool:
    return figure.side == "foe" and not figure.in_party


def price_newcomer(scene: Scene, figure: Figure) -> None:
    if scene.under_way and _opposes(figure):
        figure.reinforcement_price = usual_price(figure.profile)


def check_adding(sight: Sight, add: Add) -> None:
    """If dice say how many come, Threat must cover the most that they could."""
    if not sight.scene.under_way:
        return
    meant = add.meant(sight)
    if isinstance(meant, GroupListing):
        check_group(sight, add.for_group(meant))
    elif not (isinstance(meant, Listing) and meant.kind == "character"):
        profile, most = _profile(sight, add, meant), Formula.read(add.how_many(meant)).highest
        if (add.side or usual_side(sight.scene, profile.attitude)) == "foe":
            ref = meant.key if isinstance(meant, Listing) and most <= 1 else ""
            cost = max(most, 1) * _price(sight.scene, profile, ref)
            _check_cost(sight.scene, cost, hidden=add.hidden)


def check_group(sight: Sight, group: AddGroup) -> None:
    if sight.scene.under_way:
        cost = sum(
            _price(sight.scene, Profile.model_validate(it["profile"]), it["ref"])
            for it in group.arrivals(sight)
            if it["side"] == "foe"
        )
        _check_cost(sight.scene, cost, hidden=group.hidden)


def _price(scene: Scene, profile: Profile, ref: str) -> int:
    """Someone who comes back costs only what was still unpaid when they left."""
    if profile.in_party:
        return 0
    if departure := scene.departures.get(ref):
        return due(Figure.model_validate({**departure.state, "key": "", "profile": profile}))
    if (price := usual_price(profile)) is None:
        raise AgainstTheRules(
            f"{profile.name} would be a reinforcement, and you name a Major’s price: "
            "use Reinforcements, or overrule for no charge."
        )
    return price


def _check_cost(scene: Scene, cost: int, *, hidden: bool) -> None:
    if cost > scene.lasting.threat and not hidden:
        short = shortfall("Threat", cost, scene.lasting.threat)
        raise AgainstTheRules(f"Reinforcements are paid for. {short}")


def _profile(sight: Sight, add: Add, meant: Meant) -> Profile:
    """The newcomer's profile, or enough of one to set a price."""
    if isinstance(meant, GroupListing):
        raise Refusal(f"{meant.name} is a group, whose members each have a price. Add it by name.")
    if isinstance(meant, Listing):
        return Profile.model_validate(sight.ruleset.library.peek(meant)["profile"])
    tier = usual_tier(sight, add.name) if meant == "person" else "minor"
    return Profile(name=add.name or "Someone", tier=tier)


class Reinforce(Command[Scene]):
    """Bring adversaries in at a price that the GM may name, even as a scene is set up."""

    any_round = True

    text: Label = ""
    price: Count | None = None
    hidden: bool = False

    @property
    def _adding(self) -> Add:
        return Add(text=self.text, side="foe", hidden=self.hidden)

    def _who(self, sight: Sight) -> tuple[int, Profile]:
        meant = self._adding.meant(sight)
        how_many = self._adding.how_many(meant)
        if not how_many.isdigit():
            raise Refusal("The price depends on how many come. Roll first, then type the number.")
        return int(how_many), _profile(sight, self._adding, meant)

    def _each(self, profile: Profile) -> int | None:
        return usual_price(profile) if self.price is None else self.price

    def require(self, sight: Sight) -> None:
        if not self.text:
            return
        self._adding.require(sight)
        meant = self._adding.meant(sight)
        has_left = isinstance(meant, Listing) and meant.key in sight.scene.departures
        if has_left and (who := self._who(sight))[0] == 1:
            raise Refusal(
                f"{who[1].name} has been in this scene, and is no reinforcement. Add them by name."
            )

    def check(self, sight: Sight) -> None:
        if self.text:
            count, profile = self._who(sight)
            _check_cost(sight.scene, count * (self._each(profile) or 0), hidden=self.hidden)

    def prompt(self, sight: Sight) -> Prompt:
        here = (it.profile.name for it in sight.scene.figures if it.kind == "extra")
        in_library = (it.name for it in sight.ruleset.library.listings("extra")[: limits.ROWS])
        return self.form(
            "Reinforcements",
            self.input(
                "text",
                "Who",
                suggestions=dict.fromkeys([*here, *in_library]),
                hint="Like “2 guards”.",
            ),
            self.input("price", "Threat for each", hint="Empty for the usual."),
            self.input("hidden", "Keep them hidden, and pay when they are revealed"),
            help="A Minor costs 1 Threat, a Notable 2 and a ship its Scale. You price a Major.",
            lines=self._quote(sight) if self.text else (),
            submit="Bring them in",
            live=True,
            rulings="2d20: Entrances",
        )

    def _quote(self, sight: Sight) -> tuple[str, ...]:
        count, profile = self._who(sight)
        each = self._each(profile)
        price = "Name a price for a Major" if each is None else f"{count * each} Threat"
        sheet = summary(profile) if profile.sheet else "no sheet"
        return price, f"{count} × {profile.name} ({TIERS[profile.tier]}, {sheet})"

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
