"""What Heroes and special zombies can do, and can learn."""
