from pygames import Game, Sheet, Sprite, TileMap, run

STAND = Sheet("images/knight.png", 6, frame=0)
WALK = Sheet("images/knight.png", 6, first=1, last=4, fps=10)
JUMP = Sheet("images/knight.png", 6, frame=5)

game = Game(background="images/sky_night.png", pixel_art=True)
game.add(TileMap("######", 80, {"#": "images/ground_top.png"}, walls="#", top=260))
game.add(Sprite(Sheet("images/campfire.png", 4), x=340, y=220, size=80))
game.add(Sprite("images/knight.png", x=160, y=40, size=(288, 48)))
knight = game.add(Sprite(STAND, x=120, y=220, size=80, gravity=1500, solid=True, edges="stop"))


def update() -> None:
    knight.vx = 170 * (game.input.held("right") - game.input.held("left"))
    if game.input.pressed("up") and "down" in knight.blocked:
        knight.vy = -600

    if "down" not in knight.blocked:
        knight.look = JUMP
    elif knight.vx:
        knight.look = WALK
    else:
        knight.look = STAND
    if knight.vx:
        knight.flip = knight.vx < 0


run(game)
