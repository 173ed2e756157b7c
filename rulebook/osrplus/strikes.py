"""A character attacks an NPC, whose defence the app rolls."""

from rulebook.core.formula import Formula
from rulebook.core.model import Key, Label
from rulebook.core.refusals import Forbidden, Refusal
from rulebook.core.ui.prompts import Input, Prompt
from rulebook.core.words import percent
from rulebook.osrplus import exchanges
from rulebook.osrplus.attack_state import Usual
from rulebook.osrplus.fighters import check_character_can_act
from rulebook.osrplus.rolls import DICE_HINT, Approach, Result, rolled, rolled_against
from rulebook.osrplus.scene import Figure, Move, Sight
from rulebook.osrplus.sheet import EDGES, SKILL, Bonus, Edge
from rulebook.osrplus.story_tags import TaggedRoll


class Strike(TaggedRoll):
    """d6 + attribute, +2 with the weapon's skill. What is left unsaid is as it was last time."""

    for_players = True

    target: Key
    by: Key = ""
    attribute: Bonus | None = None
    skill: bool | None = None
    starred: bool | None = None
    damage: Label = ""
    edge: Edge = ""
    dice: Label = ""
    their_dice: Label = ""

    def require(self, sight: Sight) -> None:
        target = sight.figure(self.target)
        if target.is_character:
            raise Refusal("Characters settle that between themselves.")
        if not target.can_fall:
            raise Refusal(f"{sight.name(target)} is already out of the fight.")
        if target.hidden:
            raise Refusal(f"Reveal {target.name} first.")
        if self.their_dice and not sight.is_gm:
            raise Forbidden("The enemy’s dice are the GM’s.")
        if self.by:
            sight.caller(self.by)

    def check(self, sight: Sight) -> None:
        check_character_can_act(sight, self.by)

    def _attacker(self, sight: Sight) -> Figure:
        if attacker := sight.caller(self.by):
            return attacker
        raise Refusal("Choose which character attacks.")

    def _usual(self, attacker: Figure) -> Usual:
        said = self.model_dump(include=set(Usual.model_fields), exclude_none=True)
        return attacker.lasting.habit.attack.model_copy(update=said)

    def approach(self, sight: Sight) -> Approach:
        attacker = self._attacker(sight)
        usual = self._usual(attacker)
        bonus = usual.attribute + SKILL * usual.skill + self.tag_bonus(sight, attacker)
        return Approach("Attack", bonus, self.edge, usual.starred)

    def prompt(self, sight: Sight) -> Prompt:
        if not (sight.is_gm or sight.scene.find_ref(sight.actor.character)):
            return self.form("Your character is not in this scene")
        attacker, target = self._attacker(sight), sight.figure(self.target)
        usual, damage = self._usual(attacker), self.damage or attacker.lasting.habit.damage
        shown = self.model_copy(update={"attribute": usual.attribute, "damage": damage})
        theirs = self.input("their_dice", f"{target.name}’s real dice")
        return self.form(
            f"{attacker.name} attacks {sight.name(target)}",
            *self._target_input(sight),
            shown.input("attribute", "Attribute"),
            shown.input("damage", "Weapon’s damage", hint="Like 3 or d6.", narrow=True),
            Input("skill", f"With the weapon’s skill, +{SKILL}", "switch", usual.skill),
            *self.tag_inputs(sight, attacker),
            self.input("edge", "Advantage", EDGES),
            Input("starred", "The skill has a *, and explodes on 5", "switch", usual.starred),
            self.dice_input(hint=DICE_HINT),
            *([theirs] if sight.is_gm and target.key not in attacker.defences_met else []),
            submit="Roll the attack",
            lines=(self._forecast(sight, attacker, target),),
            help=exchanges.HELP,
            live=True,
            rulings="OSR+: Attacks",
        )

    def _target_input(self, sight: Sight) -> tuple[Input, ...]:
        """A player has tapped the target. The GM has come from the character's menu."""
        npcs = (it for it in sight.figures() if it.can_fall and not (it.in_party or it.hidden))
        choices = {it.key: it.name for it in npcs} if sight.is_gm else {}
        return (self.input("target", "Target", choices),) if self.target in choices else ()

    def _forecast(self, sight: Sight, attacker: Figure, target: Figure) -> str:
        approach, standing = self.approach(sight), attacker.defences_met.get(target.key)
        if not (standing or sight.knows_numbers(target)):
            return f"d6 {approach.modifier} against their defence"
        chance = percent(exchanges.chance_to_hit(approach, standing or target.defence))
        stands = f". Their defence of {standing.total} stands" if standing else ""
        return f"d6 {approach.modifier}: {chance} to hit{stands}"

    def apply(self, move: Move) -> None:
        attacker, target = self._attacker(move), move.figure(self.target)
        approach, habit = self.approach(move), attacker.lasting.habit
        habit.attack, habit.damage = self._usual(attacker), self._damage() or habit.damage
        with self.using_tag(move, attacker) as tag:
            roll, defence = self._rolled(move, approach, attacker, target)
            attack = exchanges.begin(move, attacker, target, roll, habit.damage)
            attack.working = f"Attack: {roll}"
            exchanges.resolve(move, attack, defence, attacker.numbers(tag))

    def _damage(self) -> str:
        try:
            return self.damage and Formula.read(self.damage).text
        except Refusal as refusal:
            raise Refusal(f"Damage is a number or dice, like 3 or d6. {refusal}") from refusal

    def _rolled(
        self, move: Move, approach: Approach, attacker: Figure, target: Figure
    ) -> tuple[Result, Result | None]:
        if target.key not in attacker.defences_met:
            return rolled_against(move, approach, self.dice, target.defence, self.their_dice)
        if self.their_dice:
            raise Refusal(f"{target.name} has rolled a defence this turn, and it stands.")
        return rolled(move, approach, self.dice), None
