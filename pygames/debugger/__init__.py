"""Steps through a run, forwards and back. docs/architecture.md explains the design.

It is a download of its own, and runs in an editor's sandbox.
"""
