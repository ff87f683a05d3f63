from pygames import Game, Sheet, Sprite, TileMap, run

STAND = Sheet("images/princess.png", 6, frame=0)
WALK = Sheet("images/princess.png", 6, first=1, last=4)
GROUND = {"#": "images/ground_top.png", ".": "images/ground.png"}

game = Game(background="images/countryside.png", pixel_art=True)
game.add(TileMap("########\n........", 64, GROUND, bottom=320))
princess = game.add(Sprite(WALK, x=-30, y=160, size=64))
dragon = game.add(Sprite(Sheet("images/dragon.png", 4), x=350, y=-70, size=128, flip=True))


async def setup() -> None:
    await game.tween(princess, 2, x=150, ease="linear")
    princess.look = STAND
    await game.wait(0.5)
    await game.tween(dragon, 0.6, y=128, ease="in")
    game.shake()
    await game.wait(1)

    answer = await game.say("I am hungry! What have you got?", choices=["Cake", "A sword"])
    if answer == "Cake":
        cake = game.add(Sprite("images/cake.png", x=180, y=160))
        await game.tween(cake, 1, x=300, y=110)
        cake.remove()
        await game.say("Delicious! Let's be friends.")
    else:
        await game.say("Oh! I must be going.")
        dragon.flip = False
        await game.tween(dragon, 1, x=600, y=0)
    game.win()


run(game)
