import pytest

from pygames import Button
from tests.games.bots import start
from tests.games.explorer import bump, cell_of, kind, leave, meet, push_boulders, walk


def visit(room="1", entrance="@", bag=(), shells=0):
    """A visitor who comes back to a saved story, and presses Continue."""
    saved = {"room": room, "entrance": entrance, "bag": [*bag], "found": ["Bun", *bag]}
    player = start("lighthouse", saved=saved | {"shells": [str(n) for n in range(shells)]})
    press(player, "Continue")
    return player, player.game


def labels(game):
    return [button.look.text for button in game.all(Button)]


def press(player, label):
    player.step(10)
    button = player.game.all(Button)[labels(player.game).index(label)]
    player.tap(button.x, button.y)
    player.step()


def answer(player, *texts):
    for text in texts:
        player.answer(text)
        player.step()


def do(player, errand):
    for steps, _ in enumerate(errand):
        assert steps < 3000
        player.step()


def walk_into(player, cell):
    do(player, bump(player, cell, lambda: player.said))
    return player.said


def talk_to(player, name):
    return walk_into(player, cell_of(player.game, kind(player.game, name)[0]))


def test_a_first_visit_begins_by_the_key_that_a_gamepad_has_and_the_next_one_continues():
    player = start("lighthouse")
    player.step(10)
    assert labels(player.game) == ["Begin"]
    player.press("bag")
    player.step()
    answer(player, "")
    for errand in (meet(player, "Gran"), walk(player, [(9, 8)]), leave(player, "2")):
        do(player, errand)

    later = start("lighthouse", saved=player.game.saved)
    press(later, "Continue")
    game = later.game
    assert (game.scene.number, cell_of(game, game.scene.hero)) == ("2", (4, 5))
    assert (game.saved["bag"], game.scoreboard) == (["Key", "Bun"], {"Shells": "1/14"})
    do(later, leave(later, "1"))
    assert kind(game, "Shell") == []


@pytest.mark.parametrize(("choice", "bag"), [("Not now", ["Key"]), ("Forget it", [])])
def test_a_new_story_asks_before_it_forgets_the_old_one(choice, bag):
    player = start("lighthouse", saved=visit(bag=["Key"])[1].saved)
    press(player, "New story")
    answer(player, choice)
    assert player.game.saved["bag"] == bag


def test_a_key_that_stays_down_starts_only_one_talk():
    player, game = visit(bag=["Key"])
    do(player, walk(player, [(7, 6)]))
    player.hold("up")
    player.step(20)
    assert "owl" in player.said
    answer(player, "")
    player.step(30)
    assert player.said is None
    assert game.scene.hero.top == kind(game, "Gran")[0].bottom


def test_a_tap_sends_the_hero_to_that_place_of_the_zoomed_room():
    player, game = visit()
    player.tap(100, 300)
    player.step(90)
    assert game.scene.hero.distance_to((50, 150)) < 2


def test_a_tap_on_a_door_from_the_side_leads_along_the_wall_and_through_it():
    player, game = visit("2", "1")
    game.scene.hero.x += 14
    player.step()
    player.tap((72 - game.camera.left) * 2, (76 - game.camera.top) * 2)
    player.step(60)
    assert game.scene.number == "1"


@pytest.mark.parametrize(
    ("room", "entrance", "door", "item", "word"),
    [("3", "4", "4", "Lantern", "dark"), ("5", "6", "6", "Key", "locked")],
)
def test_a_door_opens_only_for_the_right_item(room, entrance, door, item, word):
    player, game = visit(room, entrance)
    assert word in walk_into(player, game.scene.land.cell(*game.scene.land.find(door)[0]))
    player, game = visit(room, entrance, bag=[item])
    do(player, leave(player, door))
    assert game.scene.number == door


@pytest.mark.parametrize(("shells", "bag"), [(5, []), (6, ["Fish"])])
def test_the_fisher_gives_one_fish_for_six_shells(shells, bag):
    player, game = visit("2", "1", shells=shells)
    do(player, meet(player, "Fisher"))
    do(player, meet(player, "Fisher"))
    assert game.saved["bag"] == bag


def test_after_a_wrong_answer_the_owl_asks_that_riddle_again():
    player, game = visit("3", "2")
    talk_to(player, "Owl")
    answer(player, "", "Tide", "Tree", "")
    assert not game.has("Lantern")
    talk_to(player, "Owl")
    answer(player, "", "Flame", "Echo")
    assert game.has("Lantern")


def test_the_seal_blocks_the_steps_until_it_is_fed_and_stays_away():
    player, game = visit("5", "2", bag=["Key", "Fish"])
    talk_to(player, "Seal")
    answer(player, "Not now")
    player.hold("up")
    player.step(40)
    assert game.scene.hero.top >= kind(game, "Seal")[0].bottom
    player.release("up")
    answer(player, "Give it the fish", "")
    do(player, leave(player, "6"))
    do(player, leave(player, "5"))
    assert (kind(game, "Seal"), game.saved["bag"]) == ([], ["Key"])


@pytest.mark.parametrize("off_centre", [-7, 7])
def test_a_hero_who_catches_a_corner_is_eased_onto_the_narrow_steps(off_centre):
    player, game = visit("5", "6")
    game.remove_all(type(kind(game, "Seal")[0]))
    game.scene.hero.x += off_centre
    player.hold("down")
    player.step(40)
    assert cell_of(game, game.scene.hero) in [(16, 8), (16, 9)]


def test_the_gate_opens_when_every_plate_has_its_boulder():
    player, game = visit("4", "3", bag=["Lantern"])
    for _ in push_boulders(player):
        assert bool(kind(game, "Gate")) == (not all(b.tint for b in kind(game, "Boulder")))
        player.step()
    assert kind(game, "Gate") == []


def test_a_wall_stops_a_boulder_and_leaving_the_cave_puts_it_back():
    player, game = visit("4", "3", bag=["Lantern"])
    do(player, walk(player, [(8, 7)]))
    player.hold("left")
    player.step(150)
    player.release("left")
    player.step()
    assert cell_of(game, kind(game, "Boulder")[0]) == (3, 7)
    do(player, leave(player, "3"))
    do(player, leave(player, "4"))
    assert cell_of(game, kind(game, "Boulder")[0]) == (7, 7)


def test_a_pest_costs_a_life_and_the_bun_gives_it_back_while_the_room_stands_still():
    player, game = visit("5", "2", bag=["Bun"])
    hero, crab = game.scene.hero, kind(game, "Crab")[0]
    door = hero.x, hero.y
    hero.x, hero.y = crab.x, crab.y
    player.step()
    player.resume()
    player.step()
    assert (game.lives, (hero.x, hero.y)) == (4, door)
    player.press("bag")
    player.step()
    crab_x = crab.x
    player.step(20)
    press(player, "Bun")
    assert crab.x == crab_x
    answer(player, "Eat it")
    assert (game.lives, game.saved["bag"], game.scene.hero) == (5, [], hero)


@pytest.mark.parametrize("doors", ["12", "21", "23", "25", "32", "34", "43", "52", "56", "65"])
def test_no_pest_reaches_a_hero_who_waits_by_a_door(doors):
    player, game = visit(*doors)
    assert game.scene.is_free(game.scene.hero.x, game.scene.hero.y)
    player.step(600 if kind(game, "Pest") else 1)
    assert game.lives == 5


def test_the_lamp_needs_the_crystal_and_the_ending_forgets_the_save():
    player, game = visit("6", "5", bag=["Key"])
    assert "cold" in talk_to(player, "Lamp")
    player, game = visit("6", "5", bag=["Key", "Lantern", "Crystal"])
    music = player.music
    do(player, meet(player, "Lamp"))
    player.step(400)
    answer(player, "", "")
    assert (game.state, game.message, game.saved["found"]) == ("won", "Everyone is home.", [])
    assert player.music != music


@pytest.mark.parametrize(("room", "entrance"), [("2", "1"), ("3", "2"), ("5", "2")])
def test_no_scenery_hides_a_shell_or_the_hero_wherever_she_stands(room, entrance):
    _, game = visit(room, entrance)
    scene, scenery = game.scene, kind(game, "Tree") + kind(game, "House") + kind(game, "Spire")

    def covers(sprite):
        return [each for each in scenery if each.y > sprite.y and each.contains(sprite.x, sprite.y)]

    assert not [shell for shell in kind(game, "Shell") if covers(shell)]
    for place in scene.land.find(".") + scene.land.find(","):
        scene.hero.x, scene.hero.y = place
        scene.fade_scenery()
        assert all(each.opacity < 0.5 for each in covers(scene.hero))
    assert sum(each.opacity < 1 for each in scenery) <= 3
