import asyncio
import warnings

import pytest

from pygames import Button, Game, Scene, Sprite
from pygames.engine.errors import GameError
from pygames.testing import play, replay
from tests.engine.bare import stage


def started(function, *sprites):
    """A game that has just started an async function, which is given the game and a log."""
    player, game = stage(*sprites)
    log = []
    game.after(0, lambda: function(game, log))
    player.step()
    return player, game, log


def test_a_hook_runs_at_once_up_to_its_first_await_and_waits_never_drift():
    class Story(Game):
        log = []

        async def setup(self):
            for _ in range(4):
                self.log.append(round(self.time * 60))
                await self.wait(0.5)

    player = play(Story)
    assert player.game.log == [0]
    player.step(200)
    assert player.game.log == [0, 30, 60, 90]


def test_every_input_hook_timer_button_and_then_may_be_async():
    log = []

    def noting(name):
        async def hook(*_):
            await game.wait(0.1)
            log.append(name)

        return hook

    hooks = {name: noting(name) for name in ("on_press", "on_release", "on_swipe", "on_type")}
    card = Sprite("🃏", x=300, y=200, draggable=True, on_drop=noting("on_drop"))
    button = Button("Go", on_tap=noting("button"), x=100, y=100)
    player, game = stage(card, button, on_tap=noting("on_tap"), **hooks)
    player.press("fire")
    player.swipe("up")
    player.type("a")
    player.tap(100, 100)
    player.tap(400, 20)
    for x, down in ((300, True), (350, True), (350, False)):
        player.point(x, 200, down)
    game.after(0.1, noting("after"))
    game.every(0.5, noting("every"))
    game.tween(card, 0.1, y=0, then=noting("tween"))
    game.add(Sprite()).follow([(5, 0)], 100, then=noting("follow"))
    player.step(30)
    game.say("Hi", then=noting("say"))
    player.answer()
    player.step(10)
    others = ["on_drop", "button", "on_tap", "after", "every", "tween", "follow", "say"]
    assert sorted(log) == sorted([*hooks, *others])


def test_say_and_ask_give_their_answers_and_a_conversation_is_not_interrupted():
    async def talk(game, log):
        first = game.say("Hello")
        game.say("Someone else")
        log.append(await first)
        log.append(await game.say("How many?", choices=[1, 2]))
        log.append(await game.ask("Name?"))

    player, _, log = started(talk)
    for answer in ("", "2", "Ada"):
        player.answer(answer)
        player.step()
    assert log == [None, 2, "Ada"]
    assert player.said == "Someone else"


def test_tweens_that_run_together_can_be_awaited_in_any_order():
    coin = Sprite()

    async def glide(game, log):
        slow, quick = game.tween(coin, 1, x=10), game.tween(coin, 0.5, y=20)
        await slow
        await quick
        log.append((coin.x, coin.y, round(game.time * 60)))

    player, _, log = started(glide, coin)
    player.step(100)
    assert log == [(10, 20, 61)]


def test_a_wait_stands_still_in_a_pause():
    async def count(game, log):
        await game.wait(0.5)
        log.append("done")

    player, _, log = started(count)
    player.press("pause")
    player.step(60)
    assert log == []
    player.resume()
    player.step(30)
    assert log == ["done"]


class Ticker(Sprite):
    log = []

    async def setup(self):
        try:
            while True:
                await self.game.wait(0.1)
                self.log.append("tick")
        finally:
            self.log.append("end")


def test_a_sprites_method_ends_with_it_and_starts_again_if_it_comes_back():
    player, game = stage(ticker := Ticker())
    player.step(13)
    ticker.remove()
    player.step(60)
    assert ticker.log == ["tick", "tick", "end"]
    game.add(ticker)
    player.step(6)
    assert ticker.log[3:] == ["tick"]


def test_a_method_that_removes_its_own_sprite_runs_on_to_its_next_await():
    class Coin(Sprite):
        async def on_tap(self):
            self.remove()
            self.game.score += 1
            await self.game.wait(0)
            self.game.score += 10

    player, game = stage(Coin(x=50, y=50))
    player.tap(50, 50)
    player.step(5)
    assert game.score == 1


def test_a_buttons_function_outlives_the_button():
    async def begin():
        button.remove()
        await game.wait(0.1)
        game.score = 1

    player, game = stage(button := Button("Play", on_tap=begin, x=50, y=50))
    player.tap(50, 50)
    player.step(10)
    assert game.score == 1


def test_a_scenes_method_ends_with_it_but_the_games_own_goes_on_after_its_go():
    log = []

    class Hall(Scene):
        async def setup(self):
            await self.wait(0.1)
            self.game.go(Scene)
            log.append("left")
            await self.game.wait(0.1)
            log.append("too late")

    class Story(Game):
        async def setup(self):
            self.go(Scene)
            await self.wait(0.1)
            self.go(Hall)
            await self.wait(0.05)
            log.append("in the hall")
            await self.wait(1)
            log.append("ended by the hall's go")

    play(Story).step(200)
    assert log == ["in the hall", "left"]


def test_a_story_under_a_pushed_scene_stands_still():
    player, game = stage(ticker := Ticker())
    game.push(Scene)
    player.step(60)
    game.pop()
    player.step(6)
    assert ticker.log == ["tick"]


@pytest.mark.parametrize("kind", ["tween", "follow", "say"])
@pytest.mark.parametrize("is_early", [False, True])
def test_a_function_ends_where_it_awaits_something_that_is_cancelled(kind, is_early):
    hero, kept = Sprite(), []

    async def story(game, log):
        if kind == "say":
            kept.append(game.say("Hi"))
        else:
            kept.append(game.tween(hero, 1, x=9) if kind == "tween" else hero.follow([(9, 0)], 9))
        if is_early:
            kept[0].cancel()
        try:
            await kept[0]
            log.append("went on")
        finally:
            log.append("ended")

    player, game, log = started(story, hero)
    kept[0].cancel()
    player.step(100)
    assert (log, hero.x) == (["ended"], 0)
    assert game.time > 1


def test_a_walk_whose_then_removes_its_sprite_has_still_arrived():
    hero = Sprite()

    async def story(game, log):
        await hero.follow([(9, 0)], 90, then=hero.remove)
        log.append(hero.x)

    player, _, log = started(story, hero)
    player.step(10)
    assert log == [9]


def test_asyncio_is_refused_with_what_to_use():
    async def story(game, log):
        await asyncio.sleep(0)

    with pytest.raises(GameError, match=r"await game\.wait"):
        started(story)


def test_a_replay_of_a_story_ends_alike(script):
    main = script("""
        import random
        from pygames import Game, Sprite, run

        game = Game()
        hero = game.add(Sprite("🙂"))

        async def on_tap(x, y):
            await hero.follow([(x, y)], 600)
            game.score += int(await game.ask("How many?"))
            await game.wait(random.random())
            game.win()

        run(game)
    """)
    player = play(main)
    player.tap(60, 80)
    player.step(20)
    player.answer("7")
    player.step(70)
    again = replay(main, player.recording()).game
    assert (again.state, again.score, again.time) == ("won", 7, player.game.time)


def test_a_coroutine_that_is_dropped_outside_a_game_gets_pythons_own_warning():
    _, game = stage()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        game.wait(1)
    assert "was never awaited" in str(caught[0].message)
