"""The flags that set up Last Night on Earth. Scripts depend on these names."""

from lnoe_gui.cli.game_flags import ABOUT_LEVEL, Flag, Flags

FLAGS = Flags(
    setup=(
        Flag("scenario", "default: die-zombies-die"),
        Flag("campaign", "play its nights in turn, in place of one scenario"),
        Flag("heroes", ABOUT_LEVEL, "LEVEL"),
        Flag("zombies", ABOUT_LEVEL, "LEVEL"),
        Flag("layout", "default: the scenario's own"),
        Flag(
            "expansion",
            "basic, advanced, forest, hunger or all (default: the least that is needed)",
        ),
        Flag("mission", "for a scenario with several (default: by seed)"),
        Flag("rule", "add a special rule, such as feral-dead=6", "ID[=X]", repeats=True),
        Flag("with-hero", "put this Hero in the game", repeats=True),
        Flag("with-section", "put this on the board", repeats=True),
        Flag("with-card", "shuffle in this card of your own, or all", repeats=True),
    ),
    seats="2 to 6 (default: 2)",
    advice="In Last Night on Earth, set a side's level with --heroes or --zombies.",
    switches={"prologue": "first play four nights of One in the Dark, whose survivors go on"},
    starters=("map", "scenario", "campaign", "hero", "card", "ability"),
    phrases=(Flag("deal", "play the deal that this code is for", "CODE"),),
)
