"""The history of values, with no browser."""

import random
from copy import deepcopy

import pytest

from pygames.debugger.values.changes import last_change
from pygames.debugger.values.heap import Heap, Node
from pygames.debugger.values.paths import follow, path_to
from pygames.debugger.values.rows import Rows
from pygames.debugger.values.shapes import MOST_ITEMS, Shapes
from pygames.debugger.values.text import text_of


class Box:
    pass


def heap_of(names):
    heap = Heap(lambda: names, Shapes(lambda module: module == __name__), 0)
    heap.scan(0)
    return heap


def rebuilt(value, time):
    if not isinstance(value, Node):
        return value
    items = {key: rebuilt(each, time) for key, each in value.items(time)}
    return [items[at] for at in range(len(items))] if value.kind == "list" else items


def change_something(names, chance):
    holders = [names]
    for holder in holders:
        inside = holder.values() if isinstance(holder, dict) else holder
        holders += [each for each in inside if isinstance(each, list | dict)]
    holder = chance.choice(holders)
    new = chance.choice([chance.random(), chance.randrange(3), "text", None, [], {}, [1, [2]]])
    if isinstance(holder, dict):
        key = chance.choice("abcd")
        holder.pop(key, None) if chance.random() < 0.2 else holder.update({key: new})
    elif holder and chance.random() < 0.5:
        holder.pop(chance.randrange(len(holder))) if chance.random() < 0.5 else holder.reverse()
    else:
        holder.insert(chance.randint(0, len(holder)), new)


@pytest.mark.parametrize("seed", range(20))
def test_every_past_state_can_be_read_back(seed):
    chance, names = random.Random(seed), {}
    heap, states = heap_of(names), [{}]
    for time in range(1, 150):
        change_something(names, chance)
        heap.scan(time)
        states.append(deepcopy(names))
    heap.close()
    assert [rebuilt(heap.root, time) for time in range(150)] == states


def test_the_last_change_is_found_inside_a_value_and_named_by_its_path():
    names = {"boxes": [Box(), Box()], "n": 1}
    heap = heap_of(names)
    names["boxes"][1].x = 5
    heap.scan(1)
    names["n"] = 1.0  # equal, but another value
    heap.scan(2)
    change = last_change(follow(heap.root, ["boxes"], 2), 2)
    assert (change.time, change.inside, change.after) == (1, ["[1]", "x"], 5)
    assert path_to(heap.root, change.field, 2) == ["boxes", "[1]", "x"]
    assert last_change((heap.root, "n"), 2).time == 2


@pytest.mark.parametrize(
    "value", [[], (1,), (1, "a"), {"a": [1.5]}, {(1, 2): None}, {3}, set(), "it's", b"x", range(3)]
)
def test_a_short_value_reads_as_python_prints_it(value):
    assert text_of(heap_of({"it": value}).root.value("it", 0), 0) == repr(value)


def test_a_huge_or_circular_value_gives_a_short_row():
    ring = []
    ring.append(ring)
    heap = heap_of({"many": [*range(10**5)], "ring": ring, "big": 9**9999, "long": "x" * 10**6})
    many, *others = Rows(0, 0, {}).of_scope("main.py", heap.root)
    assert many["size"] == MOST_ITEMS + 1  # the last is its length
    assert all(len(row["value"]) < 250 for row in (many, *others))
