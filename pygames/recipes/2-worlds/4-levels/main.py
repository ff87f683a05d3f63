from pygames import Game, Scene, Sheet, Sprite, TileMap, read_levels, run

LEVELS = read_levels("levels.txt")
LOOKS = {"#": "images/mossy_wall.png", ">": "images/stairs.png"}


class Floor(Scene):
    number = 0

    def setup(self) -> None:
        game.scoreboard["Level"] = self.number + 1
        self.level = self.add(TileMap(LEVELS[self.number], 40, LOOKS, walls="#"))
        x, y = self.level.find("@")[0]
        look = Sheet("images/knight.png", 6, first=1, last=4)
        self.hero = self.add(Sprite(look, x=x, y=y, size=32, hitbox=24, solid=True))

    def update(self, dt: float) -> None:
        self.hero.vx = 170 * (game.input.held("right") - game.input.held("left"))
        self.hero.vy = 170 * (game.input.held("down") - game.input.held("up"))
        if self.level.at(self.hero.x, self.hero.y) == ">":
            game.play("sounds/door.wav")
            if self.number + 1 < len(LEVELS):
                game.go(Floor, number=self.number + 1)
            else:
                game.win()


game = Game(background="#3d3559", pixel_art=True)
game.go(Floor)
run(game)
