"""What can be debugged: a kit game's replay, a script's recording, or a test of a check."""
