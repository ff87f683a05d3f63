from pygames import Game, Sheet, Sound, Sprite, Tune, run

BASS = Tune("C3 - G3 - | A2 - E3 - | F2 - C3 - | G2 - G3 -", bpm=240)
VOICES = {
    "left": Sound(262, seconds=0.25, wave="triangle"),
    "down": Sound(330, 392, seconds=0.25),
    "right": Sound(400, 900, seconds=0.25, wave="sine", slide=True),
}

game = Game(background="images/sky_night.png", pixel_art=True)
game.music(BASS)
band = {
    "left": game.add(Sprite(Sheet("images/frog.png", 2), x=100, y=240, size=96)),
    "down": game.add(Sprite(Sheet("images/owl.png", 2), x=240, y=240, size=96)),
    "right": game.add(Sprite(Sheet("images/chicken.png", 2), x=380, y=240, size=96)),
}


def on_press(action: str) -> None:
    if action in band:
        game.play(VOICES[action])
        singer = band[action]
        singer.scale = 1.4
        game.tween(singer, 0.3, scale=1)
        game.popup("♪", singer.x, singer.top, "gold", size=48)


def on_tap(x: float, y: float) -> None:
    for action, singer in band.items():
        if singer.contains(x, y):
            on_press(action)


run(game)
