"""Async hooks in a real page, where Python has an event loop that the kit does not use."""

from textwrap import dedent

from playwright.sync_api import expect

from pygames.publish.export.pyscript import pyscript_page
from pygames.publish.read.project import make_project
from pygames.publish.resources import asset_folder
from tests.support.browser import Player


def test_a_story_plays_in_stock_pyscript(visit, host):
    source = """
        from pygames import Bar, Game, Sprite, TileMap, run
        game = Game()
        level = game.add(TileMap("..\\n#.", walls="#"))
        hero = game.add(Sprite("🙂", parts=[Bar(1, 2)]))
        async def setup():
            hero.flash()
            await hero.follow(level.path(hero, (40, 40)), 600)
            await game.wait(0.1)
            game.win(f"Arrived at {hero.x:g}")
        run(game)
    """
    page = pyscript_page(make_project("story", {"main.py": dedent(source).encode()}), "./")
    player = Player(visit(host(asset_folder("pyscript") | {"index.html": page}).url)).wait("won")
    expect(player.card).to_contain_text("Arrived at 48")


def test_asyncios_own_waits_are_refused_on_their_line(run):
    source = """
        import asyncio
        game = Game()
        async def setup():
            await asyncio.sleep(1)
        run(game)
    """
    card = run(source).wait("error").card
    expect(card).to_contain_text("await game.wait(seconds)")
    expect(card).to_contain_text("await asyncio.sleep(1)")
