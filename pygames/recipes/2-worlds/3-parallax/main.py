from pygames import Game, Sheet, Sprite, run

LAYERS = {
    "images/clouds.png": 0.1,
    "images/mountains.png": 0.25,
    "images/hills.png": 0.6,
}

game = Game(world=(4000, 320), background="images/sky_day.png", pixel_art=True)
for picture, share in LAYERS.items():
    for left in range(0, 4000, 576):
        game.add(Sprite(picture, size=(576, 324), left=left, top=0, parallax=share))
for x in range(100, 4000, 230):
    game.add(Sprite("images/oak.png", size=(84, 96), x=x, bottom=330))
flag = game.add(Sprite(Sheet("images/flag.png", 4), x=3900, y=170))
bird = game.add(Sprite(Sheet("images/bird.png", 2), x=240, y=170, vx=80, edges="stop"))
game.camera.follow(bird)


def update() -> None:
    if game.input.held("right"):
        bird.vx = 400
    elif game.input.held("left"):
        bird.vx = -400
    else:
        bird.vx = 60
    bird.flip = bird.vx < 0
    if bird.touches(flag):
        game.win()


run(game)
