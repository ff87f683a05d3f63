"""Takes pictures of a program as it is traced, and puts any of them on the player's stage."""
