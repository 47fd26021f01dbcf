"""What every game's table has: its driver, stage, scene, log, lessons and replays."""
