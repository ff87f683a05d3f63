from pygames import Game, Sheet, Sprite, TileMap, run

LEVEL = """
############
#......#...#
#..........#
#.#.*.....##
#..........#
#.....#....#
#..#.......#
############
"""
LOOKS = {"#": "images/snow_pine.png", ".": "images/ice.png", "*": "images/fish.png"}
HEADINGS = {"right": 0, "down": 90, "left": 180, "up": 270}

game = Game(background="#c8e8f8", pixel_art=True, buttons=[])
level = game.add(TileMap(LEVEL, 40, LOOKS, walls="#"))
penguin = game.add(Sprite(Sheet("images/penguin.png", 2), x=60, y=60, size=40, solid=True))


def on_swipe(direction: str) -> None:
    if penguin.vx == 0 and penguin.vy == 0:
        penguin.launch(HEADINGS[direction], 400)


def on_press(action: str) -> None:
    if action in HEADINGS:
        on_swipe(action)


def update() -> None:
    if level.at(penguin.x, penguin.y) == "*":
        game.win()


run(game)
