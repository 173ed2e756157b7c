"""What the demo's people are to each other, and what they remember."""

from rulebook.core.engine.demo import DemoGroup, DemoMemory, DemoTie

GROUPS = (
    DemoGroup(
        "The Tollmen",
        "Every gate on the road is theirs. They answer to [[Duke Aldemar]], and are owed wages.",
        known_members=["Toll Knight"],
        secret_members=["Duke Aldemar", "Odo Fenn"],
        known=True,
    ),
    DemoGroup(
        "The Carters’ Guild",
        "Forty carts in spring, and nineteen now. [[Hesper Quill]] keeps the rest from selling up.",
        known_members=["Hesper Quill", "Odo Fenn", "Old Wenna"],
        known=True,
    ),
    DemoGroup(
        "The Night Panners",
        "They take salt across the flats in the dark, and would be ruined by a free road.",
        secret_members=["Widow Marl", "Finch"],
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
