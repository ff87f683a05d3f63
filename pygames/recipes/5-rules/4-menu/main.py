from pygames import Button, Game, Scene, Sheet, Sprite, Text, run

FOX = Sheet("images/fox.png", 6, first=1, last=4)
ROBOT = Sheet("images/robot.png", 6, first=1, last=4)


class Menu(Scene):
    background = "images/sky_sunset.png"

    def setup(self) -> None:
        self.add(Sprite(Text("Who will run?", "white"), x=240, y=50, size=36))
        self.add(Sprite(FOX, x=140, y=160, size=96))
        self.add(Sprite(ROBOT, x=340, y=160, size=96))
        self.add(Button("Fox", lambda: game.go(Race, hero=FOX), x=140, y=260))
        self.add(Button("Robot", lambda: game.go(Race, hero=ROBOT), x=340, y=260))


class Race(Scene):
    background = "images/countryside.png"
    hero = FOX

    def setup(self) -> None:
        self.add(Sprite(Sheet("images/flag.png", 4), x=440, y=280))
        self.runner = self.add(Sprite(self.hero, x=40, y=280, edges="stop"))

    def update(self, dt: float) -> None:
        self.runner.vx = 200 * game.input.held("right")
        if self.runner.x > 440:
            game.go(Menu)


game = Game(pixel_art=True)
game.go(Menu)
run(game)
