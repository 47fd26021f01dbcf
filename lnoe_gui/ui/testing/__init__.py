"""Working the window without a person, for tests, screenshots and the benchmark."""
