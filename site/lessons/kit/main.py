from pygames import Game, Sprite, run

game = Game(size=(480, 320), background="midnightblue")
rocket = game.add(Sprite("🚀", x=240, y=280))

run(game)
