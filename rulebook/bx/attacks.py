"""Attack rolls, and their damage."""

from rulebook.bx import armour, hits, odds, stat_line
from rulebook.bx import sheet as sheets
from rulebook.bx.attack_rolls import Attacked, AttackRoll, choices, rolled_routines
from rulebook.bx.classes import thac0_of
from rulebook.bx.damage import Damage
from rulebook.bx.scene import Aim, Figure, Move, Scene, Sight
from rulebook.core.dice import Dice
from rulebook.core.engine.command import Command
from rulebook.core.model import Count, Key, Label, Signed
from rulebook.core.refusals import AgainstTheRules, Forbidden, Refusal
from rulebook.core.state.events import Numbers
from rulebook.core.ui.parts import Action
from rulebook.core.ui.prompts import Input, Prompt
from rulebook.core.view.crowds import shortlist
from rulebook.core.words import percent


def in_reach(sight: Sight, attacker: Figure) -> list[Figure]:
    """Its enemies who are in sight and on their feet, and whose armour class the GM knows."""
    return [
        it
        for it in sight.figures()
        if it.in_action and it.can_stand and not it.hidden and it.friendly != attacker.friendly
        if not sight.is_gm or sight.scene.armour_of(it) is not None
    ]


class Attack(Command[Scene]):
    """d20 + modifiers hits if it reaches THAC0 less the armour class, held between 2 and 20.

    With no `figure`, the attacker is the player's own character. They may name their retainer.
    """

    for_players = True

    figure: Key = ""
    target: Key = ""
    choice: Count = 0
    ac: Signed | None = None
    thac0: Signed | None = None
    weapon: Label = ""
    modifier: sheets.Bonus = 0
    deals: bool = True
    dice: Label = ""
    damage_dice: Label = ""
    private: bool = False

    def attacker(self, sight: Sight) -> Figure | None:
        """None on the board that players share, which is drawn for no character."""
        if not self.figure:
            return sight.scene.find_ref(sight.actor.character)
        figure = sight.figure(self.figure)
        if sight.is_gm or not (figure.is_retainer and figure.is_open):
            return sight.own(self.figure)
        if not figure.is_run_by(sight.actor.character):
            raise Forbidden(f"Only their employer’s player rolls for {figure.name}.")
        return figure

    def require(self, sight: Sight) -> None:
        self.attacker(sight)
        target = self.target and sight.figure(self.target)
        unfit = target.in_party if target else not self.figure
        if not sight.is_gm and (self.private or unfit):
            raise Forbidden("Players attack in the open, and someone outside the party.")

    def check(self, sight: Sight) -> None:
        attacker = self.attacker(sight)
        for figure in (attacker, self.target and sight.figure(self.target)):
            if figure and figure.is_gone:
                raise AgainstTheRules(f"{sight.name(figure)} is out of the fight.")
        if attacker and not attacker.in_action:
            raise AgainstTheRules(f"{attacker.name} is in no state to attack.")
        if attacker and attacker.fleeing and not sight.is_gm:
            raise AgainstTheRules(f"{attacker.name} is fleeing.")
        if attacker and not rolled_routines(attacker.sheet):
            raise AgainstTheRules(f"{attacker.name} has no attack to roll. Overruling rolls 1d6.")

    def prompt(self, sight: Sight) -> Prompt:
        attacker = self.attacker(sight)
        if attacker is None:
            return self.form(
                "Attack", help="Take a character’s seat to attack.", rulings="B/X: Attacks"
            )
        targets = {it.key: sight.name(it) for it in self._targets(sight, attacker)}
        picks_target = sight.is_gm or bool(self.figure)
        inputs = [*self._weapon_inputs(sight, attacker), self.input("modifier", "Modifier to hit")]
        if sight.is_gm:
            inputs.insert(0, self.input("target", "Target", {"": "Just an armour class"} | targets))
            label = f"Armour class, {sight.scene.armour_runs}"
            inputs.insert(1, self.input("ac", label, hint="Empty uses the target’s own."))
        elif not targets:
            return self.form(f"{attacker.name} attacks", help="Nobody is in sight to attack.")
        elif picks_target:
            inputs.insert(0, self.input("target", "Target", targets))
        inputs.append(self.dice_input(hint="The d20 of each attack. Empty rolls here."))
        inputs.append(
            self.dice_input("damage_dice", "Real damage dice", "The damage dice of each hit.")
        )
        if sight.is_gm:
            inputs += [self.input("deals", "Deal the damage")]
            inputs += [self.input("private", "Keep it from the players, and deal nothing")]
        return self.form(
            f"{attacker.name} attacks" if picks_target else f"Attack {targets[self.target]}",
            *inputs,
            submit="Roll the attack",
            options=self.shortcuts(sight) if picks_target else (),
            options_answer=("target", "ac"),
            lines=self._odds(sight, attacker),
            help="A 20 always hits, and a 1 always misses.",
            live=True,
            rulings="B/X: Attacks",
        )

    def _targets(self, sight: Sight, attacker: Figure) -> list[Figure]:
        others = (it for it in sight.figures() if it.key != attacker.key)
        others = (it for it in others if sight.is_gm or not it.in_party)
        able = [it for it in others if it.can_fall or it.key == self.target]
        return sorted(able, key=lambda it: it.friendly == attacker.friendly)

    def shortcuts(self, sight: Sight, group: str = "") -> tuple[Action, ...]:
        attacker, actions = sight.figure(self.figure), []
        for target in shortlist(sight, in_reach(sight, attacker)):
            attack = self.model_copy(update={"target": target.key, "ac": None})
            chances = attack._chances(sight, attacker) if sight.knows_numbers(target) else ""
            actions.append(sight.button(sight.name(target), attack, aside=chances, group=group))
        return tuple(actions)

    def _weapon_inputs(self, sight: Sight, attacker: Figure) -> list[Input]:
        if not attacker.is_character:
            labels = dict(enumerate(map(stat_line.routine, choices(attacker.sheet))))
            return [self.input("choice", "With", labels)] if labels.keys() - {0} else []
        scale = sight.scene.armour_runs
        # An attack bonus and a THAC0 add up to 19 too, so this turns either into the other.
        usual = {"thac0": armour.descending(self._thac0(sight, attacker), scale)}
        now = self.model_copy(update=usual | {"weapon": self.weapon or attacker.lasting.weapon})
        label = "Attack bonus" if scale == "ascending" else "THAC0"
        return [
            now.input("thac0", label),
            now.input("weapon", "Damage", hint="Like 1d8+1.", narrow=True),
        ]

    def _odds(self, sight: Sight, attacker: Figure) -> tuple[str, ...]:
        ac = self._armour(sight)
        if ac is None or (self.target and not sight.knows_numbers(sight.figure(self.target))):
            return ()
        chances, needed = self._chances(sight, attacker), self._needed(sight, attacker)
        return (f"{chances} to hit {sight.scene.shown_armour(ac)}, which needs {needed}",)

    def _chances(self, sight: Sight, attacker: Figure) -> str:
        needed = self._needed(sight, attacker)
        modifier = self.modifier - _is_weary(sight, attacker)
        each = (odds.to_hit(needed, it.bonus + modifier) for it in self._routine(attacker))
        return " / ".join(dict.fromkeys(map(percent, each)))

    def _routine(self, attacker: Figure) -> list[sheets.Attack]:
        if attacker.is_character:
            return [sheets.Attack(name="attack", damage=self.weapon or attacker.lasting.weapon)]
        if self.choice >= len(offered := choices(attacker.sheet)):
            raise Refusal("That attack is no longer on the sheet.")
        return offered[self.choice]

    def _thac0(self, sight: Sight, attacker: Figure) -> int:
        if not attacker.is_character:
            return thac0_of(attacker.profile)
        if self.thac0 is None:
            return attacker.lasting.thac0
        return armour.descending(self.thac0, sight.scene.armour_runs)

    def _armour(self, sight: Sight) -> int | None:
        if self.ac is not None and sight.is_gm:
            return armour.descending(self.ac, sight.scene.armour_runs)
        return sight.scene.armour_of(sight.figure(self.target)) if self.target else None

    def _needed(self, sight: Sight, attacker: Figure) -> int | None:
        from rulebook.bx import library

        ac = self._armour(sight)
        return None if ac is None else library.needed_to_hit(self._thac0(sight, attacker), ac)

    def apply(self, move: Move) -> None:
        if (attacker := self.attacker(move)) is None:
            raise Refusal("Choose who attacks.")
        target = move.figure(self.target) if self.target or not move.is_gm else None
        if self.ac is not None and move.is_gm:
            armour.typed(self.ac, move.scene.armour_runs)
        if self._armour(move) is None and (target is None or target.is_character):
            raise Refusal("Type the armour class to hit, or choose a target that has one.")
        if attacker.is_character:
            self._remember(move, attacker)
        self.land(move, attacker, self._roll(move, attacker))

    def _roll(self, move: Move, attacker: Figure) -> list[AttackRoll]:
        """A lone attack's damage may be thrown with its d20, so a refusal never betrays a hit."""
        if self.damage_dice and not self.dice:
            raise Refusal("Type what the d20 showed too, or leave both to be rolled here.")
        with move.rolling(self.dice) as dice:
            attack_rolls = self.roll_to_hit(move, attacker, dice)
        with move.rolling(self.damage_dice) as dice:
            for attack_roll in attack_rolls:
                if attack_roll.hits or (self.damage_dice and len(attack_rolls) == 1):
                    attack_roll.roll_damage(dice)
        return attack_rolls

    def roll_to_hit(self, sight: Sight, attacker: Figure, dice: Dice) -> list[AttackRoll]:
        needed = self._needed(sight, attacker)
        swings = (it for it in self._routine(attacker) for _ in range(it.count))
        weary = _is_weary(sight, attacker)
        modifier = self.modifier - weary
        return [AttackRoll(it, dice.roll(20), it.bonus + modifier, needed, weary) for it in swings]

    def land(self, move: Move, attacker: Figure, attack_rolls: list[AttackRoll]) -> None:
        target = move.figure(self.target) if self.target else None
        attacker.aim = None if attacker.is_character else self._aim()
        move.tell(self._told(move, attacker, target, attack_rolls), secret=self.private)
        if target and self.deals and not self.private:
            hits.land(move, attacker, target, attack_rolls)

    def _told(
        self, sight: Sight, attacker: Figure, target: Figure | None, attack_rolls: list[AttackRoll]
    ) -> Attacked:
        against = sight.scene.shown_armour(self._armour(sight))
        spared = target and (target.sheet.harmed_only_by or not self.deals)
        return Attacked(
            who=attacker.who,
            target=target.who if target else None,
            hits=sum(it.hits for it in attack_rolls),
            swings=len(attack_rolls),
            damage=0 if spared else sum(it.damage for it in attack_rolls),
            rolls=attacker.numbers("; ".join(map(str, attack_rolls))),
            needed=Numbers(
                text=f"{against} needs {attack_rolls[0].needed or 'no roll'}",
                open=attacker.is_open and target is not None and target.is_open,
            ),
        )

    def _aim(self) -> Aim | None:
        """An attack that needed the form, as for real dice, will need it next time too."""
        plain = self.model_dump(exclude_defaults=True).keys() <= {"figure", "target", "choice"}
        return Aim(target=self.target, choice=self.choice) if plain else None

    def _remember(self, sight: Sight, character: Figure) -> None:
        if self.weapon and not Damage.read(self.weapon):
            raise Refusal(f"“{self.weapon}” is not a damage roll. Try 1d6, or 1d8+1.")
        character.lasting.thac0 = self._thac0(sight, character)
        character.lasting.weapon = self.weapon or character.lasting.weapon


def _is_weary(sight: Sight, attacker: Figure) -> bool:
    """A party that has not rested one turn in six takes −1 to attack and damage."""
    return attacker.in_party and sight.scene.lasting.crawl.is_weary
