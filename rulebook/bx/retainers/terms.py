"""Setting a retainer's employer, fee and share."""

from string.templatelib import Template

from rulebook.bx.retainers.employers import Leadership, character
from rulebook.bx.retainers.state import SHARE_NAMES, WAGES, Employment, Loyalty, Share, Wage
from rulebook.bx.scene import Figure, Move, Scene, Sight
from rulebook.core.engine.command import Command
from rulebook.core.model import Amount, Count, Key
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, Public, Who
from rulebook.core.ui.prompts import Input, Prompt

HIT_DIE = 4


class TermsSet(Bookkeeping, kind="bx.terms_set"):
    who: Who
    employer: Who
    terms: Public[str]

    def words(self) -> Template:
        return t"{self.who} works for {self.employer}, for {self.terms}"


class WithTerms(Command[Scene]):
    any_round = True

    figure: Key = ""
    employer: Key = ""
    fee: Count = 1
    coin: Wage = "gp"
    share: Share = "half"
    hp: Amount | None = None

    def require(self, sight: Sight) -> None:
        if not sight.scene.characters:
            raise Refusal("There is no character here to employ them.")

    def chosen_employer(self, sight: Sight) -> Figure:
        """Until one is chosen, the prompt's list shows the first."""
        return character(sight, self.employer or sight.scene.characters[0].key)

    def employer_input(self, sight: Sight) -> Input:
        return self.input(
            "employer", "Employer", {it.key: it.name for it in sight.scene.characters}
        )

    def terms_inputs(self, figure: Figure) -> list[Input]:
        shares = {share: name.capitalize() for share, name in SHARE_NAMES.items()}
        hit_points = self.input("hp", "Hit points", hint="Empty rolls a d4.")
        return [
            self.input("fee", "Fee by the day"),
            self.input("coin", "In", {it: it for it in WAGES}, narrow=True),
            self.input("share", "Treasure", shares, narrow=True),
            *([] if figure.profile.sheet else [hit_points]),
        ]

    def employ(self, move: Move, figure: Figure, loyalty: int) -> None:
        employer = self.chosen_employer(move)
        hp = None if figure.profile.sheet else self.hp or figure.max_hp or move.dice.roll(HIT_DIE)
        figure.lasting.employment = job = Employment(
            employer=employer.ref,
            loyalty=loyalty,
            fee=self.fee,
            coin=self.coin,
            share=self.share,
            hp=hp,
        )
        move.tell(TermsSet(who=figure.who, employer=employer.who, terms=job.terms))


class SetTerms(WithTerms):
    """Makes a retainer of any companion with no roll, or changes a retainer's terms."""

    loyalty: Loyalty | None = None

    @classmethod
    def of(cls, scene: Scene, figure: Figure) -> SetTerms:
        if (job := figure.lasting.employment) is None:
            return cls(figure=figure.key)
        employer = scene.employer_of(figure)
        fields = job.model_dump() | {"employer": employer.key if employer else ""}
        return cls(figure=figure.key, **fields)

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if not (figure := sight.npc(self.figure)).is_companion:
            raise Refusal(f"{figure.name} is not in the party. Hire them first.")

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        earned = figure.lasting.earned
        return self.form(
            f"Terms of {figure.name}",
            self.employer_input(sight),
            *self.terms_inputs(figure),
            self.input("loyalty", "Loyalty", hint="Empty takes it from the employer’s Charisma."),
            submit="Save",
            lines=(f"{earned:,} XP earned with the party",) if earned else (),
            help="Their employer’s player runs them, and they are paid after each adventure.",
            rulings="B/X: Retainers",
        )

    def apply(self, move: Move) -> None:
        usual = Leadership.of(self.chosen_employer(move).lasting.charisma).loyalty
        self.employ(move, move.figure(self.figure), self.loyalty or usual)
