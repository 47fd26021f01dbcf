from lnoe_gui.ui.audio import SOUNDS, cue_of


def cues_with_files():
    return {cue_of(path) for path in (SOUNDS / "effects").glob("*-*.ogg")}
