from pygames import Game, Sheet, Sprite, TileMap, run

LEVEL = """
............
.####.#####.
.#........#.
.#.######.#.
...#....#...
.#.#.##.#.##
.#...#......
.#####.####.
"""

game = Game(background="#62b35c", pixel_art=True)
level = game.add(TileMap(LEVEL, 40, {"#": "images/tree.png"}, walls="#"))
cheese = game.add(Sprite("images/cheese.png", x=180, y=180, size=32, solid=True, edges="stop"))
dog = game.add(Sprite(Sheet("images/dog.png", 2), x=20, y=20, size=40))


def search() -> None:
    points = level.path(dog, cheese)
    dog.follow(points[1:], 100)


game.every(0.4, search)


def update() -> None:
    cheese.vx = 170 * (game.input.held("right") - game.input.held("left"))
    cheese.vy = 170 * (game.input.held("down") - game.input.held("up"))
    dog.flip = cheese.x < dog.x
    if dog.touches(cheese):
        game.play("sounds/pop.wav")
        game.burst(cheese.x, cheese.y, "gold")
        cheese.x, cheese.y = level.center(11, 0) if dog.x < 240 else level.center(0, 7)


run(game)
