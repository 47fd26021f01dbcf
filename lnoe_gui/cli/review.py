"""`lnoe review`: the win chance over a finished game, and its turning points."""

from argparse import Namespace

from lnoe_gui.cli.output import report
from lnoe_gui.cli.window import load_save
from lnoe_gui.games import GAMES
from lnoe_gui.teaching.review.review import TurningPoint, review


def run(arguments: Namespace) -> None:
    match = load_save(arguments.save)
    reviewed, unit = review(match), GAMES[match.game.game_id].round_name
    facts = {
        "win_chance": [round(chance, 3) for chance in reviewed.win_chance],
        "turning_points": list(map(_facts, reviewed.turning_points)),
        "luck": round(reviewed.luck, 3),
        "choices_judged": reviewed.judged,
    }
    chances = " ".join(f"{chance:.0%}" for chance in reviewed.win_chance)
    lines = [reviewed.summary, f"By {unit}: {chances}"]
    lines += [f"\n{point.heading(unit)}\n{point.words}" for point in reviewed.turning_points]
    report(arguments, facts, "\n".join(lines))


def _facts(point: TurningPoint) -> dict[str, object]:
    facts: dict[str, object] = {"kind": point.kind, "round": point.round, "event": point.shown}
    facts |= {"change": round(point.change, 3), "what": point.what}
    if point.kind == "mistake":
        facts |= {"by": point.by, "better": point.better, "reason": point.reason}
        facts["margin"] = round(point.margin, 3)
    return facts
