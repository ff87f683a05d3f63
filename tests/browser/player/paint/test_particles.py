from tests.support.pixels import BLACK, RED, Shot

# The centres of the discs in each of the front canvas's next pictures, up to one that has none.
PICTURES = """async (player) => {
    const pens = CanvasRenderingContext2D.prototype, {arc, clearRect} = pens, pictures = [];
    await new Promise((done) => {
        pens.clearRect = function (...box) {
            pictures.push([]);
            clearRect.apply(this, box);
            queueMicrotask(() => pictures.at(-1).length || done());
        };
        pens.arc = (x, y) => pictures.at(-1).push([x, y]);
        player.restart();
    });
    Object.assign(pens, {arc, clearRect});
    return pictures;
}"""


def pictures_of(run, burst):
    player = run(f"game = Game()\ngame.after(0.1, lambda: game.burst({burst}))\nrun(game)")
    player.wait("playing")
    return player.element.evaluate(PICTURES)


def test_particles_scatter_from_their_point_and_die_away(run):
    first, second, *_, last = pictures_of(run, "10, 20, count=16, seconds=0.5")
    assert first == [[10, 20]] * 16
    assert len({tuple(centre) for centre in second}) == 16
    assert last == []


def test_particles_are_limited(run):
    assert len(pictures_of(run, "0, 0, count=10**9, seconds=0.1")[0]) == 600


def test_particles_are_in_the_world_and_under_what_draw_draws(run):
    player = run("""
        game = Game(background="black")
        game.camera.left, game.camera.zoom = 100, 2
        game.burst(150, 50, "red", count=1, speed=0, seconds=999, size=40)
        def draw(screen): screen.circle(100, 100, 10, "black")
        run(game)
    """).wait("playing")
    shot = Shot(player)
    assert [shot.at(x, 100) for x in (100, 135, 145)] == [BLACK, RED, BLACK]
