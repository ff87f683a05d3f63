"""Records what a script gets from outside, so that it can be run again in the same way."""
