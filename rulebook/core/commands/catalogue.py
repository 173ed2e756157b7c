"""The core's commands that a page may send."""

from typing import Any

from rulebook.core.commands import (
    adding,
    arrivals,
    attitudes,
    clocks,
    clues,
    conditions,
    goals,
    health,
    identity,
    improvising,
    initiative,
    memories,
    mode,
    notes,
    person,
    pools,
    rounds,
    rumours,
    secrecy,
    showing,
    sides,
    tags,
    tracks,
    tray,
)
from rulebook.core.engine.command import Command

COMMANDS: tuple[type[Command[Any]], ...] = (
    *(adding.Add, arrivals.Remove, improvising.FleshOut, improvising.Reroll),
    *(clocks.AddClock, clocks.EditClock, clocks.RemoveClock, clocks.Tick),
    *(conditions.AddCondition, conditions.EndCondition),
    *(health.ChangeHp, health.SetFate),
    *(identity.JoinParty, identity.Keep, identity.LeaveParty, identity.Rename, sides.SetSide),
    *(initiative.OrderSides, initiative.RollInitiative),
    *(initiative.SetInitiative, initiative.SetOrder),
    *(memories.Remember, memories.TickPromise),
    *(notes.AddReminder, notes.AddTrait, notes.ChangeTrait, notes.Narrate),
    *(notes.RemoveReminder, notes.SetFigureNote, notes.SetNotes),
    *(rounds.MarkActed, rounds.NextRound, rounds.NextTurn, rounds.Rest),
    *(secrecy.Hide, secrecy.Reveal, secrecy.SetAlias, secrecy.ShowNumbers, secrecy.Unmask),
    *(tags.UseTag, tags.Veto),
    person.EditPerson,
    *(clues.TickBox, clues.TickClue, rumours.TellRumour),
    *(goals.ShowGoal, goals.TickGoal, goals.TimePasses),
    *(showing.ShowPortrait, showing.ShowReadAloud, showing.TakeDown, showing.Whisper),
    *(pools.ChangePool, tracks.SetTracks, tracks.SpendTrack),
    *(attitudes.AnswerReaction, attitudes.SetAttitude, mode.SetFight, tray.Roll),
)
