"""The flags that set up Noches de Sangre. Scripts depend on these names."""

from lnoe_gui.cli.game_flags import ABOUT_LEVEL, Flag, Flags

FLAGS = Flags(
    setup=(
        Flag("level", ABOUT_LEVEL, "LEVEL"),
        Flag("mode", "standard, solitaire, harder or hardcore"),
        Flag("with-noches-card", "a card or feeding days of your own, or all", repeats=True),
    ),
    seats="1 to 6 (default: 4)",
    advice="Noches de Sangre takes --players, --level, --mode, --with-noches-card and --seed.",
    starters=("noches-card",),
)
