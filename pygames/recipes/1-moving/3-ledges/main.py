from pygames import Game, Sheet, Sprite, TileMap, run

LEVEL = """
............
............
.===....===.
............
....====....
............
.===....===.
############
"""
NINJA = Sheet("images/ninja.png", 6, frame=0)
LOOKS = {"#": "images/ground_top.png", "=": "images/ledge.png"}

game = Game(background="images/sky_sunset.png", pixel_art=True)
level = game.add(TileMap(LEVEL, 40, LOOKS, walls="#", ledges="="))
ninja = game.add(Sprite(NINJA, x=100, y=220, size=40, gravity=1500, solid=True, edges="stop"))
star = game.add(Sprite("images/star.png", x=380, y=50, size=32))


def on_press(action: str) -> None:
    if action == "up" and "down" in ninja.blocked:
        ninja.vy = -540
        game.play("sounds/jump.wav")
    if action == "down":
        level.drop(ninja)


def update() -> None:
    ninja.vx = 180 * (game.input.held("right") - game.input.held("left"))
    if ninja.vx:
        ninja.flip = ninja.vx < 0
    if ninja.touches(star):
        game.score += 1
        star.x, star.y = 480 - star.x, 310 - star.y


run(game)
