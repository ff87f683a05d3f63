"""A teacher's feedback, as docs/playground.md describes its file."""

import json

CODE = """import random

# </script><b>bold</b> ${data}
secret = random.randint(1, 10)
guess = int(input("Your guess? "))
if guess == secret:
    print("¡Sí!")
"""


def task(slug="slide", title="Slide", **more):
    return {
        "slug": slug,
        "title": title,
        "files": [["notes.txt", "to do"], ["main.py", CODE]],
        "main": "main.py",
        "points": 4.5,
        "total": 7,
        "checks": [
            {"title": "It asks for a guess.", "passed": True},
            {"title": "It says no.", "passed": False, "message": "Nothing was <printed>."},
            {"title": "It says yes.", "passed": True, "isOverridden": True},
        ],
        "criteria": [
            {"title": "Clear names", "points": 2.5, "total": 3},
            {"title": "Comments", "points": None, "total": 1},
        ],
        "comment": "A good start.\nNow add a loop.",
        "comments": [
            {"file": "main.py", "line": 5, "text": "What if it's <b>a word</b>?"},
            {"file": "main.py", "line": 6, "text": "Add an else."},
        ],
    } | more


def feedback(*tasks, student="Íñigo <i>O'Neil</i>", time=1_798_880_000_000):
    return {"student": student, "time": time, "tasks": list(tasks)}


def feedback_file(*tasks, **more):
    data = json.dumps({"format": 1} | feedback(*tasks, **more)).replace("<", "\\u003c")
    return f'<script type="application/json" id="pygames-feedback">{data}</script>'.encode()
