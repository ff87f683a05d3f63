from pygames import Game, Sheet, Sprite, TileMap, run

ROBOT = Sheet("images/robot.png", 6, frame=0)


class Slime(Sprite):
    look = Sheet("images/slime.png", 4)
    y = 248
    vx: float = 70

    def update(self, dt: float) -> None:
        if self.x > 450 or self.x < 150:
            self.vx = -self.vx
        self.flip = self.vx < 0


game = Game(background="images/countryside.png", pixel_art=True)
game.add(TileMap("##########", 48, {"#": "images/ground_top.png"}, walls="#", bottom=320))
game.add(Slime(x=200))
game.add(Slime(x=400, vx=-70))
robot = game.add(Sprite(ROBOT, x=50, y=248, gravity=1500, solid=True, edges="stop"))


def update() -> None:
    robot.vx = 180 * (game.input.held("right") - game.input.held("left"))
    if game.input.pressed("up") and "down" in robot.blocked:
        robot.vy = -600
    for slime in robot.touching(Slime):
        if robot.y < slime.top:
            game.burst(slime.x, slime.y, "cyan")
            slime.remove()
            robot.vy = -400
        else:
            game.lose()
    if not game.all(Slime):
        game.win()


run(game)
