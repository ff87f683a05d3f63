"""Measures what a program does, and says what was expected. `pygames.checks` exports these."""
