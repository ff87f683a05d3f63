from random import randint

from pygames import Button, Game, Sheet, Sprite, run

PRICE = 5

game = Game(background="images/countryside.png", pixel_art=True, score=2)
game.add(Sprite("images/stall.png", x=380, y=180, size=128))
game.add(Sprite(Sheet("images/shopkeeper.png", 2), x=290, y=220))


def earn() -> None:
    game.score += 1
    game.popup("+1", randint(40, 200), 180, "gold")


def buy() -> None:
    game.score -= PRICE
    game.play("sounds/coin.wav")
    hen = Sprite(Sheet("images/chicken.png", 2), x=randint(30, 230), y=randint(200, 230))
    game.add(hen)
    game.every(2, earn)


game.add(Button("Work: +1", on_tap=earn, x=120, y=284))
buy_button = game.add(Button(f"Buy a hen: {PRICE}", on_tap=buy, x=350, y=284, enabled=False))


def update() -> None:
    buy_button.enabled = game.score >= PRICE


run(game)
