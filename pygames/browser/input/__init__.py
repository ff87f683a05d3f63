"""Keys, fingers and gamepads.

`key_events`, `pad`, `stage_place` and `listeners` serve every kind of program. The other modules
turn input into the engine's events, for kit games.
"""
