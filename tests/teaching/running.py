def run_on(runner):
    """Give the lesson's own answers, as the window does one by one."""
    while runner.due:
        runner.play_due()
