"""What the demo's people are to each other, what they remember, and what they are up to."""

from rulebook.core.engine.demo import DemoGoal, DemoGroup, DemoMemory, DemoThread, DemoTie

GROUPS = (
    DemoGroup(
        "The Tollmen",
        "Every gate on the road is theirs. They answer to [[Duke Aldemar]], and are owed wages.",
        known_members=["Toll Knight"],
        secret_members=["Duke Aldemar", "Odo Fenn"],
        known=True,
        standing={"colour": "red", "attitude": "hostile", "strength": 3},
        against=["The Carters’ Guild"],
    ),
    DemoGroup(
        "The Carters’ Guild",
        "Forty carts in spring, and nineteen now. [[Hesper Quill]] keeps the rest from selling up.",
        known_members=["Hesper Quill", "Odo Fenn", "Old Wenna"],
        known=True,
        standing={"colour": "blue", "attitude": "friendly", "strength": 2},
        against=["The Tollmen"],
    ),
    DemoGroup(
        "The Night Panners",
        "They take salt across the flats in the dark, and would be ruined by a free road.",
        secret_members=["Widow Marl", "Finch"],
        standing={"colour": "purple", "attitude": "wary", "strength": 1},
    ),
)

TIES = (
    DemoTie("Widow Marl", "holds the debts of", "Hesper Quill"),
    DemoTie("Odo Fenn", "is the nephew of", "Old Wenna", known=True),
    DemoTie("Odo Fenn", "sells gossip to", "Toll Knight"),
    DemoTie("Pip", "stole the seal ring of", "Duke Aldemar"),
    DemoTie("Brother Ansel", "was once clerk to", "Duke Aldemar"),
    DemoTie("Brannoch", "owes his life to", "Ilse", known=True),
    DemoTie("Finch", "listens at doors for", "Widow Marl"),
)

MEMORIES = (
    DemoMemory("Hesper Quill", "Promised [[Ilse]] a second mule.", is_known=True, is_promise=True),
    DemoMemory("Hesper Quill", "[[Corvin]] laughed at her ledger."),
    DemoMemory("Widow Marl", "Caught [[Tam]] looking down the well."),
    DemoMemory("Old Wenna", "[[Maud]] sat up all night with the mule.", is_known=True),
)

GOALS = (
    DemoGoal("The Tollmen", "Close the old ford", "Every cart must use the gate.", 6, 2),
    DemoGoal("The Carters’ Guild", "Break the toll", "The carts roll free for a season.", 8, 1),
    DemoGoal("The Night Panners", "Buy the guild’s debts", "[[Widow Marl]] owns the road.", 6, 3),
    DemoGoal("Duke Aldemar", "Find the seal ring", "He learns that [[Pip]] has it.", 8, 1),
)

THREADS = (
    DemoThread(
        "Why has the toll tripled?",
        [
            "No order since spring has borne the Duke’s seal.",
            "The gate’s takings go straight to a moneylender.",
            "[[Widow Marl]] sells more water than her well holds.",
        ],
    ),
)
