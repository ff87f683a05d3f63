"""Reads a project: its entry script, its kind, its files, and what is left out and why.

The builder, the playground and the class page all use it. It never runs a project's code.
"""
