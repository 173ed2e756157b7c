"""An attack: whether it hits, and the damage that it offers."""

from string.templatelib import Template

from rulebook.core.commands.health import ChangeHp
from rulebook.core.engine.command import Command
from rulebook.core.formula import Rolled
from rulebook.core.model import Count, Key, Label
from rulebook.core.refusals import AgainstTheRules, Forbidden, Refusal
from rulebook.core.state.events import Bookkeeping, Event, GmOnly, Numbers, Public, Who
from rulebook.core.ui.parts import Action
from rulebook.core.ui.prompts import Input, Prompt, Submit
from rulebook.core.view.crowds import shortlist
from rulebook.games import hits
from rulebook.games.definition import Game
from rulebook.games.harm import armour_of, defence_of, wound
from rulebook.games.models import Edge, Figure, Move, Scene, Sight
from rulebook.games.strikes import Strike, has_attacks, strikes_of, typed_strike


class Attacked(Event, kind="game.attacked"):
    """`total` is given where nobody knows the defence, so that the table can judge."""

    who: Who
    target: Who | None = None
    hit: Public[bool] = False
    critical: Public[bool] = False
    total: Public[int | None] = None
    damage: Public[int | None] = None
    rolls: Numbers = Numbers()
    against: Numbers = Numbers()

    def words(self) -> Template:
        if self.total is not None:
            harm = "" if self.damage is None else f", for {self.damage} if it hits"
            target = t" {self.target}" if self.target else t""
            return t"{self.who} rolls {self.total:b} to hit{target}{harm}"
        harm = "" if self.damage is None else f" for {self.damage}"
        verb = "hits" if self.hit else "misses"
        return (
            t"{self.who} {verb} {self.target or 'the mark'}{harm}{': a critical' * self.critical}"
        )

    def detail(self) -> str:
        return ". ".join(str(it) for it in (self.rolls, self.against) if it)


def edges(game: Game) -> list[Edge]:
    both: tuple[Edge, Edge] = "advantage", "disadvantage"
    return [it for it in both if getattr(game, it)]


def edge_submits(game: Game, label: str) -> tuple[Submit, ...]:
    plain = Submit(label, "edge", "") if edges(game) else Submit(label)
    return (plain, *(Submit(it.capitalize(), "edge", it) for it in edges(game)))


def enemies(sight: Sight, attacker: Figure) -> list[Figure]:
    """Those in sight and on their feet. Characters come first, and bystanders not at all."""
    standing = (it for it in sight.figures() if it.in_action and not it.hidden)
    others = (it for it in standing if it.friendly != attacker.friendly)
    return sorted(
        (it for it in others if it.friendly or it.side == "foe"), key=lambda it: not it.is_character
    )


class Attack(Command[Scene]):
    """With no `figure`, the attacker is the player's own character."""

    for_players = True

    figure: Key = ""
    target: Key = ""
    choice: Count = 0
    edge: Edge = ""
    to_hit: Label = ""
    weapon: Label = ""
    dice: Label = ""
    damage_dice: Label = ""

    def attacker(self, sight: Sight) -> Figure:
        return sight.own(self.figure) if self.figure else sight.caller() or sight.figure("")

    def strike(self, sight: Sight) -> Strike:
        attacker = self.attacker(sight)
        if attacker.is_character:
            last = attacker.lasting
            return typed_strike(
                sight.scene.game, self.to_hit or last.to_hit, self.weapon or last.weapon
            )
        if self.choice >= len(strikes := strikes_of(attacker)):
            raise Refusal("That attack is no longer on the sheet.")
        return strikes[self.choice]

    def require(self, sight: Sight) -> None:
        if not has_attacks(sight.scene.game):
            raise Refusal("This game has no attacks.")
        target = self.target and sight.figure(self.target)
        if not sight.is_gm and (not target or target.in_party):
            raise Forbidden("Players attack someone outside the party.")
        if (self.figure or sight.actor.character) and not self.attacker(sight).is_character:
            self.strike(sight)

    def check(self, sight: Sight) -> None:
        is_known = self.figure or sight.actor.character
        if is_known and not (attacker := self.attacker(sight)).in_action:
            raise AgainstTheRules(f"{attacker.name} is in no state to attack.")

    def shortcuts(self, sight: Sight, group: str = "") -> list[Action]:
        """One tap for each enemy, with the chance of hitting them."""
        strike, targets = self.strike(sight), enemies(sight, self.attacker(sight))
        return [
            sight.button(
                target.name,
                self.model_copy(update={"target": target.key}),
                aside=strike.chance(self.edge, defence_of(target)),
                group=group,
            )
            for target in shortlist(sight, targets)
        ]

    def prompt(self, sight: Sight) -> Prompt:
        if not (self.figure or sight.actor.character):
            return self.form("Attack", help="Take a character’s seat to attack.")
        attacker, game = self.attacker(sight), sight.scene.game
        inputs = self._own_numbers(game, attacker) if attacker.is_character else []
        if sight.is_gm:
            others = (it for it in sight.figures() if it.key != attacker.key and it.can_fall)
            ordered = sorted(others, key=lambda it: it.friendly == attacker.friendly)
            names = {"": "Nobody: only roll it"} | {it.key: it.name for it in ordered}
            inputs.insert(0, self.input("target", "Target", names))
        if game.defence:
            inputs.append(self.dice_input(hint="What you rolled to hit. Empty rolls here."))
        inputs.append(self.dice_input("damage_dice", "Real damage dice"))
        title = attacker.name if attacker.is_character else self.strike(sight).name
        return self.form(
            f"Attack: {title}"
            if sight.is_gm
            else f"Attack {sight.name(sight.figure(self.target))}",
            *inputs,
            submits=edge_submits(game, "Roll the attack"),
            lines=self._odds(sight),
            live=True,
        )

    def _own_numbers(self, game: Game, character: Figure) -> list[Input]:
        last = character.lasting
        usual = {"to_hit": self.to_hit or last.to_hit, "weapon": self.weapon or last.weapon}
        now = self.model_copy(update=usual)
        hint = f"A bonus to {game.attack}, like +5." if game.attack else "Like 2d6+1."
        to_hit = [now.input("to_hit", "To hit", hint=hint, narrow=True)] if game.defence else []
        damage_hint = "Like 1d8+3." if game.defence else "Your weapon’s dice, like d6."
        return [*to_hit, now.input("weapon", "Damage", hint=damage_hint, narrow=True)]

    def _odds(self, sight: Sight) -> tuple[str, ...]:
        target = sight.figure(self.target) if self.target else None
        if not (target and sight.knows_numbers(target)):
            return ()
        try:
            strike, defence = self.strike(sight), defence_of(target)
        except Refusal as refusal:
            return (str(refusal),)
        each = ((strike.chance(it, defence), it) for it in ("", *edges(sight.scene.game)))
        said = [
            f"{chance} {f'with {edge}' if edge else 'to hit'}" for chance, edge in each if chance
        ]
        return (" · ".join(said),) if said else ()

    def apply(self, move: Move) -> None:
        attacker, strike = self.attacker(move), self.strike(move)
        target = move.figure(self.target) if self.target else None
        formula = strike.to_hit(self.edge)
        if attacker.is_character and not strike.damage and (self.damage_dice or not formula):
            raise Refusal("Type the dice of your weapon under “Damage”, such as d6.")
        if formula and self.damage_dice and not self.dice:
            raise Refusal("Type what you rolled to hit too, or leave both to be rolled here.")
        with move.rolling(self.dice) as dice:
            rolled = formula.roll(dice) if formula else None
            strike = strike.with_extra_rolled(dice)
        told = self._judged(attacker, target, strike, rolled)
        may_hit = told.hit or told.total is not None
        # Real damage dice are read even on a miss, so that a refusal never betrays a hit.
        with move.rolling(self.damage_dice) as dice:
            is_rolled = may_hit or bool(self.damage_dice)
            harm = strike.roll_damage(dice, critical=told.critical) if is_rolled else None
        if harm and may_hit:
            self._add_damage(told, attacker, target, harm)
        if attacker.is_character:
            last = attacker.lasting
            last.to_hit, last.weapon = self.to_hit or last.to_hit, self.weapon or last.weapon
        move.tell(told)
        if target and target.hp is not None and told.damage:
            if not move.is_gm and move.entrusted(ChangeHp()):
                wound(move, target, told.damage)
            else:
                hits.offer(move, attacker, target, self.choice, told.damage)

    def _judged(
        self, attacker: Figure, target: Figure | None, strike: Strike, rolled: Rolled | None
    ) -> Attacked:
        told = Attacked(who=attacker.who, target=target.who if target else None, hit=not rolled)
        told.rolls = attacker.numbers(strike.name)
        if not rolled:
            return told
        edge = "" if strike.bonus is None else self.edge or strike.edge
        how = f" with {edge}" if edge in edges(strike.game) else ""
        told.rolls = attacker.numbers(f"{strike.name}{how}: {strike.working(rolled)}")
        told.critical = strike.is_critical(rolled.total)
        defence = defence_of(target) if target else None
        if target and defence is not None:
            told.hit = strike.hits(rolled.total, defence)
            told.against = target.numbers(f"Against {defence}")
        elif target and told.critical:
            told.hit = True
        else:
            told.total = rolled.total + (strike.bonus or 0)
        return told

    def _add_damage(
        self, told: Attacked, attacker: Figure, target: Figure | None, harm: Rolled
    ) -> None:
        armour = armour_of(target) if target else 0
        told.damage = max(harm.total - armour, 0)
        told.rolls = attacker.numbers(f"{told.rolls}. Damage {harm.working}")
        if target and armour:
            told.against = target.numbers(f"{told.against}. Less {armour} for armour".lstrip(". "))


class EdgeTaken(GmOnly, Bookkeeping, kind="game.edge_taken"):
    who: Who
    edge: Edge

    def words(self) -> Template:
        return t"{self.who} attacks {f'with {self.edge}' if self.edge else 'as usual'}"


class SetEdge(Command[Scene]):
    """Advantage or disadvantage on an NPC's attacks, until the round ends."""

    figure: Key
    edge: Edge = ""

    def require(self, sight: Sight) -> None:
        sight.npc(self.figure)

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        figure.edge = self.edge
        move.tell(EdgeTaken(who=figure.who, edge=self.edge))
