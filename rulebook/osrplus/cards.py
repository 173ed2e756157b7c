"""What OSR+ adds to figures' cards."""

from rulebook.core.ui.parts import Action, Banner, Card, Fact, Ring
from rulebook.core.words import counted, percent, roll_call
from rulebook.osrplus.attack_buttons import on_gms_card, strike
from rulebook.osrplus.companions import Aid, UseStance
from rulebook.osrplus.contests import MoveClock
from rulebook.osrplus.engagements import Disengage, Engage
from rulebook.osrplus.fighters import targets_for
from rulebook.osrplus.harm import Stabilize
from rulebook.osrplus.rolls import best_attack
from rulebook.osrplus.scene import MP, Figure, Sight


def gm_card(sight: Sight, figure: Figure, card: Card) -> Card:
    card = on_gms_card(sight, figure, _for_everyone(sight, figure, card))
    if figure.is_character or not figure.in_action:
        return card
    if not figure.is_companion:
        card = _with_numbers(figure, card)
    if MP.left(figure) < figure.sheet.mp:
        card = card.with_facts(Fact(f"MP {MP.left(figure)}/{figure.sheet.mp}"))
    if sight.scene.in_prep:
        return card
    if opponents := sight.scene.opponents(figure):
        return card._replace(banner=_engaged(sight, figure, opponents))
    if figure.is_companion and not figure.call:
        engage = sight.prompt_button("Engage…", Engage(figure=figure.key))
        return card.with_actions(engage)
    return card


def player_card(sight: Sight, figure: Figure, card: Card) -> Card:
    card = _for_everyone(sight, figure, card)
    if figure.is_character or not figure.in_action:
        return card
    if not figure.is_companion:
        card = card.with_facts(*_rank(figure))
    if not figure.friendly and figure.side == "foe":
        card = card.with_corner(strike(sight, figure))
    card = card._replace(footnote=_what_the_stance_does(figure))
    opponents = sight.scene.opponents(figure)
    if not opponents:
        engage = sight.prompt_button("Engage…", Engage(figure=figure.key))
        ready = figure.is_companion and not (figure.call or engage.refusal)
        if ready and any(it.level <= figure.level for it in targets_for(sight, figure)):
            return card.with_actions(engage)
        return card
    engaged = _engaged_with(sight, opponents)
    if not figure.is_companion or figure.call:
        return card.with_facts(engaged)
    return card._replace(
        facts=(engaged, *card.facts[1:]), actions=_players_moves(sight, figure, opponents)
    )


def _what_the_stance_does(figure: Figure) -> str:
    """A tap uses it at once, so players can read it beforehand."""
    sheet, call = figure.sheet, figure.call
    in_play = call.use == "stance" if call else not figure.lasting.stance_spent
    if figure.is_companion and figure.is_open and in_play and sheet.stance_effect:
        return f"{sheet.stance_name}: {sheet.stance_effect}"
    return ""


def talk_card(sight: Sight, figure: Figure, card: Card) -> Card:
    """An engagement that outlasts its fight still keeps a companion from being called on."""
    if opponents := sight.scene.opponents(figure):
        card = card.with_facts(_engaged_with(sight, opponents))
    if sight.is_gm:
        card = on_gms_card(sight, figure, card)
    else:
        card = card._replace(footnote=_what_the_stance_does(figure))
    return _with_uses(sight, figure, card)


def _engaged_with(sight: Sight, opponents: list[Figure]) -> Fact:
    return Fact(f"Engaged with {roll_call(map(sight.name, opponents))}")


def _for_everyone(sight: Sight, figure: Figure, card: Card) -> Card:
    if figure.has_clock:
        card = card._replace(ring=Ring(figure.segments, figure.clock))
    elif figure.sheet.boss:
        card = card._replace(badge="♛")
    if figure.is_character and figure.lasting.habit.ap:
        card = card.with_facts(Fact(f"{figure.lasting.habit.ap} AP"))
    if wounds := figure.lasting.wounds:
        card = card.with_facts(Fact(counted(wounds, "wound"), "foe"))
    return _with_uses(sight, figure, card)


def _with_uses(sight: Sight, figure: Figure, card: Card) -> Card:
    if sight.scene.in_prep:
        return card
    if figure.lasting.fate == "dying" and figure.friendly:
        spoken = f"Stabilize {sight.name(figure)}"
        stabilize = sight.prompt_button("Stabilize", Stabilize(figure=figure.key), spoken=spoken)
        card = card._replace(actions=(stabilize, *card.actions))
    if figure.is_companion:
        card = card.with_actions(*_other_uses(sight, figure))
    return card


def _other_uses(sight: Sight, figure: Figure) -> list[Action]:
    uses, call = [], figure.call
    if figure.sheet.stance and not figure.masked:
        label = f"Stance: {figure.sheet.stance_name}"
        if figure.lasting.stance_spent and call and call.use == "stance":
            uses.append(Action(label, style="lit", aside=f"{call.by} · back after a rest"))
        elif figure.lasting.stance_spent:
            uses.append(Action(label, style="spent", aside="back after a rest"))
        else:
            uses.append(UseStance(figure=figure.key).button(sight, label, "pill"))
    if call and call.use == "aid":
        uses.append(
            Action("Aid", style="lit", aside=" · ".join(filter(None, [call.text, call.by])))
        )
    elif not (call or sight.scene.opponents(figure)) and figure.in_action:
        uses.append(sight.prompt_button("Aid", Aid(figure=figure.key)))
    return uses


def _rank(figure: Figure) -> list[Fact]:
    return [Fact(f"Level {figure.level}"), *([Fact("Boss")] if figure.sheet.boss else [])]


def _with_numbers(figure: Figure, card: Card) -> Card:
    """What a fight needs, in place of the summary."""
    sheet = figure.profile.sheet
    if sheet is None:
        return card
    numbers = [Fact("Boss, no clock" if sheet.boss else f"Level {figure.level}")]
    if not (figure.hidden or figure.masked):
        numbers.append(Fact(f"DEF {sheet.defence:+}"))
        numbers += [Fact(str(best_attack(sheet)))] if sheet.attacks else []
    at = 1 if figure.hidden else 0
    meter = card.meter
    if meter and sheet.ap:
        label = f"{meter.label} · {figure.ap} AP"
        meter = meter._replace(label=label, value=meter.value + figure.ap, most=sheet.hp + sheet.ap)
    return card._replace(facts=(*card.facts[:at], *numbers, *card.facts[at + 1 :]), meter=meter)


def _engaged(sight: Sight, figure: Figure, opponents: list[Figure]) -> Banner:
    contest = MoveClock(figure=figure.key, target=opponents[0].key)
    label = f"Move the clock · {percent(contest.chances(sight)[0])}"
    quick = sight.button if len(opponents) == 1 else sight.prompt_button
    actions = [quick(label, contest, "primary" if figure.friendly else "")]
    if not figure.friendly and sight.scene.house_rules.contests == "players":
        actions = []
    if figure.has_engaged:
        veto = Disengage(figure=figure.key, veto=True)
        spoken = f"Veto engaging by {figure.name}"
        actions.append(sight.button("Veto engaging", veto, "quiet", spoken=spoken))
    names = roll_call(opponent.name for opponent in opponents)
    if not figure.friendly:
        return Banner("Tied down by", names, "ally", actions=tuple(actions))
    rule = "They can only fight until one side falls"
    return Banner("Engaged with", names, "foe", rule, tuple(actions))


def _players_moves(sight: Sight, figure: Figure, opponents: list[Figure]) -> tuple[Action, ...]:
    moves = []
    for opponent in opponents:
        contest = MoveClock(figure=figure.key, target=opponent.key)
        label = f"Move {sight.name(opponent)}’s clock"
        if sight.knows_numbers(figure, opponent):
            label += f" · {percent(contest.chances(sight)[0])}"
        moves.append(sight.button(label, contest, "primary"))
    return (
        *moves,
        sight.prompt_button("My dice", MoveClock(figure=figure.key, target=opponents[0].key)),
    )
