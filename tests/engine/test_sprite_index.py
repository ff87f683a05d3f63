from pygames import Sprite
from tests.engine.bare import stage


class Actor(Sprite):
    act = None
    updates = 0
    setups = 0

    def setup(self):
        self.setups += 1

    def update(self, dt):
        self.updates += 1
        if self.act:
            self.act(self)


def test_a_sprite_that_removes_itself_does_not_skip_the_next():
    actors = [Actor(act=Actor.remove) for _ in range(3)]
    player, game = stage(*actors)
    player.step(2)
    assert ([actor.updates for actor in actors], game.all()) == ([1, 1, 1], [])


def test_a_sprite_removed_earlier_in_the_step_neither_updates_nor_moves():
    victim = Actor(vx=60)
    player, _ = stage(Actor(act=lambda _: victim.remove()), victim)
    player.step(2)
    assert (victim.updates, victim.x) == (0, 0)


def test_a_sprite_added_by_a_sprite_is_found_at_once_and_updates_from_the_next_step():
    child, seen = Actor(), []
    player, _ = stage(Actor(act=lambda me: (me.game.add(child), seen.append(me.touches(Actor)))))
    player.step()
    assert (seen, child.updates) == ([True], 0)
    player.step()
    assert (child.updates, child.setups) == (1, 1)


def test_a_removed_sprite_can_come_back_as_the_newest():
    first, second = Actor(), Actor()
    _, game = stage(first, second)
    first.remove()
    game.add(first)
    assert (game.all(Actor), first.setups) == ([second, first], 2)


def test_all_is_a_list_of_its_own_and_remove_all_takes_classes():
    plain = Sprite()
    _, game = stage(Actor(), plain, Actor())
    game.all().clear()
    game.remove_all(Actor)
    assert game.all() == [plain]
    game.remove_all()
    assert game.all() == []
