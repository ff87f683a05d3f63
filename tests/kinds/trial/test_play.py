"""pygames.testing.play on text and turtle programs."""

import random
import sys
import time

import pytest

from pygames.engine.errors import GameError
from pygames.testing import watchdog

GUESS = """
    import random, time
    secret = random.randint(1, 100)
    while (guess := int(input("Guess: "))) != secret:
        time.sleep(60)
        print("\\033[31mHigher" if guess < secret else "Lower")
    print("Yes!")
"""
SQUARE = """
    from turtle import *
    color("red", "light blue")
    begin_fill()
    for side in range(4):
        forward(100)
        left(90)
    end_fill()
    penup()
    goto(5, -20)
    dot(12, "gold")
    write("Hi")
    done()
    forward(1 / 0)
"""
PADDLE = """
    import turtle
    screen = turtle.Screen()
    screen.tracer(0)
    ball, paddle = turtle.Turtle(), turtle.Turtle("square")
    screen.onkeypress(lambda: paddle.sety(paddle.ycor() + 20), "Up")
    screen.listen()
    while True:
        screen.update()
        ball.forward(1)
"""


def test_answers_are_echoed_and_sleeping_takes_no_time(trial):
    player = trial(GUESS, seed=3)
    assert (player.printed, player.prompt, player.ended) == ("Guess: ", "Guess: ", False)
    secret = player.script["secret"]
    assert secret == random.Random(3).randint(1, 100)
    player.answer(0)
    player.answer(secret)
    assert player.printed == f"Guess: 0\nHigher\nGuess: {secret}\nYes!\n"
    assert (player.prompt, player.ended, player.lines) == (None, True, [])
    with pytest.raises(GameError, match="has ended"):
        player.answer("more")


def test_two_programs_wait_side_by_side_and_leave_python_as_it_was(trial):
    before = sys.stdout, time.sleep, input, random.getstate(), sys.modules.get("tkinter")
    first, second = (trial("import turtle\nturtle.fd(int(input()))") for _ in range(2))
    second.answer(20)
    first.answer(10)
    assert [each.lines[0].end for each in (first, second)] == [(10, 0), (20, 0)]
    assert (sys.stdout, time.sleep, input, random.getstate(), sys.modules.get("tkinter")) == before


def test_a_program_may_wait_while_it_imports_its_own_module(trial):
    files = {"quiz.py": "word = input()"}
    players = [trial("import quiz\nprint(quiz.word * 2)", files) for _ in range(2)]
    for player, word in zip(players, "ab", strict=True):
        player.answer(word)
    assert [player.printed for player in players] == ["a\naa\n", "b\nbb\n"]


def test_an_error_is_raised_and_an_exit_is_not(trial):
    with pytest.raises(ValueError, match="five"):
        trial(GUESS).answer("five")
    player = trial("import sys\nsys.exit('Bye')\nprint('no')")
    assert (player.printed, player.ended) == ("Bye\n", True)


def test_a_loop_that_never_waits_is_stopped(trial, monkeypatch):
    monkeypatch.setattr(watchdog, "LONG_LIMIT", 0.2)
    with pytest.raises(GameError, match="endless loop") as caught:
        trial("input()\nwhile True:\n    try: pass\n    except: pass").answer("")
    assert caught.value.clue.place[1] == 2


def test_a_loop_that_sleeps_for_ever_comes_back(trial):
    player = trial("import time\nn = 0\nwhile True:\n    n += 1\n    time.sleep(0.5)")
    before = player.script["n"]
    player.step(120)
    assert (player.script["n"] - before, player.ended) == (4, False)


def test_tasks_take_turns_on_the_programs_clock(trial):
    player = trial("""
        import asyncio, time
        async def say(word, seconds):
            await asyncio.sleep(seconds)
            print(word, round(time.time() - began, -2))
        async def main():
            await asyncio.gather(say("late", 900), say(input(), 300))
        began = time.time()
        asyncio.run(main())
    """)
    player.answer("soon")
    assert player.printed == "soon\nsoon 300.0\nlate 900.0\n"


def test_files_are_written_to_a_copy(trial, tmp_path):
    player = trial("open('best.txt', 'w').write('7')\ninput()\nprint(open('best.txt').read())")
    player.answer()
    assert player.printed == "\n7\n"
    assert not (tmp_path / "best.txt").exists()


def test_a_desktops_sounds_and_commands_end_nothing(trial):
    source = """
        import os, subprocess, winsound
        os.system("afplay Ping.wav&")
        os.system("aplay gone.wav &")
        subprocess.Popen(["afplay", "ping.wav"])
        winsound.PlaySound("ping.wav", winsound.SND_ASYNC)
        winsound.Beep(440, 100)
        print(os.system("say hello"))
    """
    player = trial(source, {"ping.wav": b""})
    assert (player.sounds, player.printed) == (["ping.wav"] * 3 + ["beep"], "127\n")


@pytest.mark.parametrize("start", ["pass", "tracer(0)", "speed(0)"])
def test_a_drawing_is_read_whole(trial, start):
    player = trial(SQUARE.replace("begin_fill()", f"{start}; begin_fill()"))
    corners = [(0, 0), (100, 0), (100, 100), (0, 100), (0, 0)]
    assert player.lines == [(*corners[n : n + 2], "red", 1) for n in range(4)]
    assert player.fills == [(corners, "light blue")]
    assert player.dots == [((5, -20), 12, "gold")]
    assert player.writing == [((5, -20), "Hi", "red")]
    assert player.ended


def test_a_games_loop_takes_one_turn_a_step(trial):
    player = trial(PADDLE)
    ball, paddle = player.turtles
    start = ball.xcor()
    player.press("Up")
    player.step(60)
    assert (ball.xcor() - start, paddle.ycor()) == (60, 20)


def test_timers_clicks_and_dialogs(trial):
    player = trial("""
        from turtle import *
        class Button(Turtle):
            def __init__(self):
                super().__init__("square")
                self.teleport(50, 80)
                self.onclick(lambda x, y: print(numinput("Age", "How old?", maxval=120)))
        def tick():
            print("tick")
            ontimer(tick, 500)
        Button()
        ontimer(tick, 500)
        mainloop()
    """)
    player.tap(0, 0)
    player.step(61)
    assert player.printed == "tick\ntick\n"
    player.tap(55, 75)
    player.step()
    for text in ("old", "500", "12"):
        player.answer(text)
    assert player.printed.endswith("12\n12.0\n")


def test_undo_takes_back_a_long_line(trial):
    source = (
        "from turtle import *\ntracer(0)\nfor n in range(100): fd(1)\nfor n in range(70): undo()"
    )
    assert [line.end[0] for line in trial(source).lines] == list(range(1, 31))


def test_a_move_with_the_pen_up_keeps_two_objects_for_undo_until_the_buffer_is_full(trial):
    source = """
        from turtle import *
        def held():
            found, todo = set(), [getturtle().undobuffer.buffer]
            while todo:
                if isinstance(each := todo.pop(), (list, tuple)) and id(each) not in found:
                    found.add(id(each))
                    todo += each
            return len(found)
        tracer(0)
        penup()
        for _ in range(3):
            for _ in range(1000):
                forward(1)
            print(held())
    """
    counts = [int(line) for line in trial(source).printed.split()]
    assert 2000 < counts[0] <= counts[1] == counts[2] < 2020


def test_undo_goes_back_through_moves_with_the_pen_up_and_down(trial):
    source = """
        from turtle import *
        tracer(0)
        fd(10); penup(); fd(10); fd(10); fd(10); pendown(); fd(10)
        undo(); undo(); undo()
        pendown(); fd(5)
        undo(); undo(); undo()
        pendown(); fd(3)
    """
    assert [(line.start[0], line.end[0]) for line in trial(source).lines] == [(0, 10), (20, 23)]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("color('gren')", "“green”"),
        ("shape('turtel')", "“turtle”"),
        ("onkey(home, 'up')", "“Up”"),
        ("import tkinter; tkinter.Button()", "needs a desktop"),
    ],
)
def test_a_mistake_gets_advice(trial, line, advice):
    with pytest.raises(GameError, match=advice):
        trial(f"from turtle import *\n{line}")


def test_none_ends_the_input(trial):
    player = trial("import sys\nprint(sum(map(int, sys.stdin)))")
    for line in (1, 2, None):
        player.answer(line)
    assert player.printed.endswith("3\n") and player.ended
