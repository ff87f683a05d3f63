"""Runs a subject with tracing on: once lightly from end to end, and then in parts with detail."""
