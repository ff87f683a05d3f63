"""A bot for Castle, which taps as a visitor does, and the strategies that it can follow."""

from itertools import cycle

from pygames import Button

# What to buy, in order: a tower's name builds one, and a number upgrades one, counting from 0.
MIXED = ["Archer", "Cannon", "Magic", "Frost", 0, 1, "Archer", 2, 0, 2, 1, "Magic", 3, 4, 5, 4, 5]
MIXED += ["Cannon", 6, 6, 3, "Archer", 7, 7, "Magic", 8, 8]


def only(*names):
    """The same order of building and upgrading, with only these towers."""
    towers = cycle(names)
    return [next(towers) if isinstance(each, str) else each for each in MIXED]


def words_on(sprite):
    return [str(getattr(each.look, "text", "")) for each in (sprite, *sprite.parts)]


def press(player, words):
    """Tap the button with these words, and say whether it was enabled."""
    (button,) = (each for each in player.game.all(Button) if words in words_on(each))
    was_enabled = button.enabled
    player.tap(button.x, button.y)
    player.step()
    return was_enabled


def open_shop(player, plot):
    player.tap(plot.x, plot.y)
    player.step()


def best_plots(battle):
    """Those with the most road in reach come first. The bats' straight way counts too."""
    points = [point for route in battle.routes for point in route]
    for (x, y), *_, (end_x, end_y) in battle.routes:
        points += [(x + (end_x - x) * n / 10, y + (end_y - y) * n / 10) for n in range(10)]
    return sorted(battle.plots, key=lambda plot: -sum(plot.distance_to(p) < 80 for p in points))


def next_purchase(battle, order):
    """The plot, the button's words and the price of the first thing that is not bought yet."""
    kinds = {kind.name: kind for kind in battle.build.__globals__["Tower"].__subclasses__()}
    plots, levels = best_plots(battle), []
    for each in order:
        if isinstance(each, str):
            plot = plots[len(levels)]
            levels.append(1)
            if not plot.tower:
                return plot, each, kinds[each].prices[0]
        else:
            levels[each] += 1
            tower = plots[each].tower
            if tower.level < levels[each]:
                return plots[each], "Upgrade", tower.prices[tower.level]
    return None


def defend(player, order):
    """Once a second, buy what is next if there is gold, and call a wave if the road is clear."""
    game = player.game
    battle = game.scene
    if round(game.time * 60) % 60 or not hasattr(battle, "plots"):
        return
    while (purchase := next_purchase(battle, order)) and purchase[2] <= battle.gold:
        open_shop(player, purchase[0])
        assert press(player, purchase[1])
    button = battle.panel.button
    if button.enabled and not any(hasattr(each, "bounty") for each in game.all()):
        player.tap(button.x, button.y)


def castle(player):
    """Play each level in turn."""
    game = player.game
    if hasattr(game.scene, "plots"):
        defend(player, MIXED)
    elif round(game.time * 60) % 20 == 1 and (buttons := game.all(Button)):
        last = [button for button in buttons if button.enabled][-1]
        player.tap(last.x, last.y)
