"""What is said of the thing that is pointed at."""
