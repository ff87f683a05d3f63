"""A program's variables and objects, with their history. None of this needs a browser."""
