"""Figures about the process as a whole: start-up time and memory."""

import subprocess
import sys
import time
from pathlib import Path


def seconds_to_first_frame(size: tuple[int, int]) -> float | None:
    """From starting a new interpreter to its title screen being shown."""
    command = [sys.executable, "-P", "-m", "lnoe_gui.cli.first_frame"]
    command += ["--size", f"{size[0]}x{size[1]}"]
    started = time.time()
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    return None if result.returncode else float(result.stdout.split()[-1]) - started


def peak_megabytes(thinker: int | None) -> float | None:
    """The most that this process has held, plus the computer's where the system tells it."""
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    kilobytes = peak / 1024 if sys.platform == "darwin" else peak
    status = Path(f"/proc/{thinker}/status")
    for line in status.read_text().splitlines() if status.exists() else ():
        if line.startswith("VmHWM"):
            kilobytes += int(line.split()[1])
    return kilobytes / 1024
