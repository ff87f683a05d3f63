from pygames import Game, Sheet, Sprite, TileMap, run

LEVEL = """
############
#....#...~*#
#.##.#.#...#
#..#...#.~##
#~.#####...#
#..#*..~.#.#
#*.#.......#
############
"""
LOOKS = {"#": "images/dungeon_wall.png", "~": "images/spikes.png", "*": "images/gem.png"}
START = 60, 60

game = Game(background="#3d3559", pixel_art=True)
level = game.add(TileMap(LEVEL, 40, LOOKS, walls="#"))
hero = game.add(Sprite(Sheet("images/wizard.png", 6, frame=0), size=32, hitbox=(20, 24)))
hero.x, hero.y = START
hero.solid = True


def update() -> None:
    hero.vx = 150 * (game.input.held("right") - game.input.held("left"))
    hero.vy = 150 * (game.input.held("down") - game.input.held("up"))
    if "~" in level.under(hero):
        game.play("sounds/hurt.wav")
        hero.x, hero.y = START
    if level.at(hero.x, hero.y) == "*":
        level.put(hero.x, hero.y, ".")
        game.score += 1
    if not level.find("*"):
        game.win()


run(game)
