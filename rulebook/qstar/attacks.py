"""NPCs attacking, and characters attacking them."""

from rulebook.core.commands.tags import check_in_action
from rulebook.core.engine.command import Command
from rulebook.core.model import Amount, Count, Key, Label
from rulebook.core.refusals import Forbidden, Refusal
from rulebook.core.ui.parts import Action
from rulebook.core.ui.prompts import Input, Prompt
from rulebook.core.view.crowds import shortlist
from rulebook.qstar.abilities import DICE
from rulebook.qstar.actions import check_can_act
from rulebook.qstar.attack_rolls import HELP, AttackRoll
from rulebook.qstar.checks import Sides
from rulebook.qstar.features import Modifier
from rulebook.qstar.gear import Small, Weapon
from rulebook.qstar.rolls import DICE_HINT, AbilityRoll, odds
from rulebook.qstar.scene import ACTIONS, Figure, Habit, Move, Scene, Sight


def weapon_roll(figure: Figure, weapon: Weapon, modifier: int = 0) -> AbilityRoll:
    bonus = figure.sheet.bonus(weapon.skill) + weapon.to_hit + modifier
    return AbilityRoll(figure.sheet.die(weapon.skill), bonus)


def _targets(sight: Sight, attacker: Figure) -> list[Figure]:
    """Its enemies who are still standing come first."""
    others = [it for it in sight.figures() if it is not attacker and it.lasting.fate != "fled"]
    return sorted(others, key=lambda it: (it.friendly == attacker.friendly, not it.in_action))


def _enemies(sight: Sight, attacker: Figure) -> list[Figure]:
    standing = (it for it in sight.figures() if it.in_action and not it.hidden)
    return shortlist(sight, [it for it in standing if it.friendly != attacker.friendly])


class Attack(Command[Scene]):
    """An NPC spends an action on one of its attacks."""

    figure: Key
    weapon: Count = 0
    target: Key = ""
    modifier: Modifier = 0
    needs: Amount | None = None
    dice: Label = ""
    private: bool = False

    def require(self, sight: Sight) -> None:
        figure = sight.npc(self.figure)
        if self.weapon >= len(figure.weapons):
            raise Refusal(f"{figure.name} no longer has that attack.")
        if self.target == self.figure or not _targets(sight, figure):
            raise Refusal(f"{figure.name} needs someone else to attack.")

    def check(self, sight: Sight) -> None:
        check_can_act(sight, sight.figure(self.figure))

    def _attack_roll(self, figure: Figure, target: Figure) -> AttackRoll:
        weapon = figure.weapons[self.weapon]
        roll = weapon_roll(figure, weapon, self.modifier)
        return AttackRoll(weapon.name, roll, weapon.damage, weapon.is_melee, target, self.needs)

    def prompt(self, sight: Sight) -> Prompt:
        figure = sight.figure(self.figure)
        targets = _targets(sight, figure)
        target = sight.figure(self.target) if self.target else targets[0]
        weapons = {
            at: f"{it.name} {weapon_roll(figure, it)}, damage {it.damage}"
            for at, it in enumerate(figure.weapons)
        }
        return self.form(
            f"{figure.name} attacks",
            self.input("target", "Target", {it.key: it.name for it in targets}),
            self.input("weapon", "With", weapons),
            self.input("modifier", "Modifier"),
            self.input("needs", "Needs", hint="Empty is Parry, or 4."),
            self.dice_input(hint=DICE_HINT),
            self.input("private", "Keep the roll from the players"),
            submit="Roll the attack",
            options=self.shortcuts(sight, figure),
            options_answer=("target",),
            lines=self._attack_roll(figure, target).forecast(),
            help=HELP,
            live=True,
            rulings="Q*: Rolls and harm",
        )

    def shortcuts(self, sight: Sight, figure: Figure, group: str = "") -> tuple[Action, ...]:
        """One tap for each enemy, where it is known what the roll needs."""
        shortcuts = []
        for enemy in _enemies(sight, figure):
            if needs := (attack_roll := self._attack_roll(figure, enemy)).needs:
                attack = self.model_copy(update={"target": enemy.key})
                chance = odds(attack_roll.roll.chance(needs))
                shortcuts.append(sight.button(enemy.name, attack, aside=chance, group=group))
        return tuple(shortcuts)

    def apply(self, move: Move) -> None:
        figure = move.figure(self.figure)
        attack_roll = self._attack_roll(figure, move.figure(self.target))
        attack_roll.deal(move, figure, self.dice, private=self.private)
        ACTIONS.spend(figure)


class Strike(Command[Scene]):
    """A character attacks an NPC. What their player leaves unsaid is as it was last time."""

    for_players = True

    target: Key
    by: Key = ""
    sides: Sides | None = None
    to_hit: Modifier | None = None
    damage: Small | None = None
    melee: bool | None = None
    dice: Label = ""

    def require(self, sight: Sight) -> None:
        if sight.figure(self.target).is_character:
            raise Refusal("Characters settle that between themselves.")
        if self.by and not sight.is_gm:
            raise Forbidden("You can only attack as your own character.")
        if not sight.scene.characters:
            raise Refusal("There is no character in this scene.")

    def check(self, sight: Sight) -> None:
        if not sight.is_gm and (attacker := self._attacker(sight)):
            check_in_action(sight, attacker)

    def _attacker(self, sight: Sight) -> Figure | None:
        """None on the board that all players share."""
        if sight.is_gm:
            return sight.caller(self.by or sight.scene.characters[0].key)
        return sight.scene.find_ref(sight.actor.character)

    def _habit(self, attacker: Figure | None) -> Habit:
        said = self.model_dump(include=set(Habit.model_fields), exclude_none=True)
        return (attacker.lasting.habit if attacker else Habit()).model_copy(update=said)

    def _attack_roll(self, sight: Sight, habit: Habit) -> AttackRoll:
        name, roll = "Melee" if habit.melee else "Ranged", AbilityRoll(habit.sides, habit.to_hit)
        return AttackRoll(name, roll, habit.damage, habit.melee, sight.figure(self.target))

    def prompt(self, sight: Sight) -> Prompt:
        target, attacker = sight.figure(self.target), self._attacker(sight)
        if sight.is_gm and not self.by and sight.scene.characters[1:]:
            return self._who_attacks(sight, target)
        habit = self._habit(attacker)
        shown = self.model_copy(update=dict(habit))
        return self.form(
            f"{attacker.name if attacker else 'A character'} attacks {sight.name(target)}",
            shown.input("sides", "Skill die", DICE),
            shown.input("to_hit", "Modifier"),
            shown.input("damage", "Weapon’s damage"),
            Input("melee", "In melee, against Parry", "switch", habit.melee),
            self.dice_input(hint=DICE_HINT),
            submit="Roll the attack",
            lines=self._attack_roll(sight, habit).forecast() if sight.knows_numbers(target) else (),
            help=HELP,
            live=True,
            rulings="Q*: Rolls and harm",
        )

    def _who_attacks(self, sight: Sight, target: Figure) -> Prompt:
        options = tuple(
            sight.prompt_button(it.name, Strike(target=target.key, by=it.key))
            for it in sight.scene.characters
        )
        return self.form(f"Who attacks {target.name}?", options=options)

    def apply(self, move: Move) -> None:
        if (attacker := self._attacker(move)) is None:
            raise Refusal("Your character is not in this scene.")
        attacker.lasting.habit = self._habit(attacker)
        self._attack_roll(move, attacker.lasting.habit).deal(move, attacker, self.dice)


def strikes(sight: Sight, character: Figure) -> list[Action]:
    """For the GM to attack as a character last did, as in solo play."""
    habit = character.lasting.habit
    reach = "in melee" if habit.melee else "at range"
    group = f"Attack {reach}: {AbilityRoll(habit.sides, habit.to_hit)}, damage {habit.damage}"
    return [
        sight.button(it.name, Strike(target=it.key, by=character.key), group=group)
        for it in _enemies(sight, character)
    ]
