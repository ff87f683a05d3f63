"""The pictures and the sounds themselves, and how they are built."""

import io
import json
import subprocess
import wave
from pathlib import Path

import pytest

from pygames.publish.resources import asset, asset_folder
from tests.stock.items import PICTURES, SCENERY, SOUNDS, frame, image

ROOT = Path(__file__).parents[2]


def node(code):
    command = ["node", "--input-type=module", "-e", code]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)


def colors(picture):
    return picture.get_flattened_data()


def test_there_are_150_pictures_that_differ_in_more_than_their_colours():
    def pattern(name):
        numbers = {}
        return tuple(numbers.setdefault(color, len(numbers)) for color in colors(frame(name)))

    assert len({pattern(name) for name in PICTURES}) >= 150


def test_every_picture_has_its_stated_size_and_only_the_palettes_colours():
    lines = (ROOT / "stock/palette.txt").read_text().splitlines()
    palette = {tuple(bytes.fromhex(line.split()[1][1:])) for line in lines}
    for name, item in PICTURES.items():
        assert image(name).size == (item["width"] * item["frames"], item["height"] * item["rows"])
        assert set(colors(image(name))) <= palette, name


def test_an_animation_moves_and_has_no_empty_frame():
    for name, item in PICTURES.items():
        frames = [frame(name, column) for column in range(item["frames"])]
        assert all(each.getbbox() for each in frames), name
        assert (len({each.tobytes() for each in frames}) > 1) == (item["frames"] > 1), name


@pytest.mark.parametrize("name", [name for name in PICTURES if PICTURES[name].get("joins")])
def test_a_roads_frame_is_the_sum_of_the_sides_that_join(name):
    ground = frame(name).getpixel((0, 0))
    for number in range(16):
        middles = {1: (8, 0), 2: (15, 8), 4: (8, 15), 8: (0, 8)}
        middle_colors = set(colors(frame(name, 15).crop((4, 4, 12, 12)))) - {ground}
        tile = frame(name, number)
        assert sum(n for n, at in middles.items() if tile.getpixel(at) in middle_colors) == number


@pytest.mark.parametrize("name", [n for n in PICTURES if PICTURES[n]["category"] in SCENERY])
def test_scenery_repeats_with_no_seam_and_only_a_layer_is_transparent(name):
    picture = image(name)
    pixels, width = colors(picture), picture.width
    columns = [pixels[x::width] for x in range(width)]
    changes = [sum(map(tuple.__ne__, columns[x - 1], columns[x])) for x in range(width)]
    assert changes[0] <= max(changes[1:])
    assert (picture.getextrema()[3][0] == 0) == (PICTURES[name]["category"] == "layers")


def test_there_are_30_sounds_which_are_audible_and_neither_clip_nor_click():
    heard = set()
    for name, item in SOUNDS.items():
        with wave.open(io.BytesIO(asset(f"stock/sounds/{name}.wav"))) as file:
            samples = file.readframes(file.getnframes())
            assert len(samples) / file.getframerate() == item["seconds"]
        assert 10 < min(samples) < max(samples) < 246, name
        assert max(samples) - min(samples) > 50, name
        assert samples[0] == samples[-1] == 128, name
        heard.add(samples)
    assert len(heard) == len(SOUNDS) >= 30


def test_a_note_has_its_pitch():
    done = node("""import { sound } from "./tools/assets/stock/synth.mjs";
        const { bytes } = sound(["step=1"], ["sine: A4"], false);
        console.log(bytes.subarray(44).filter((v, i, all) => all[i - 1] < 128 && v >= 128).length);
    """)
    assert int(done.stdout) in (439, 440)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("[dot]\na | b | c | d\nkk\nk", "[dot]: Line 2 of the grid needs 1 × 2 letters."),
        ("[dot]\na | b | c | d\nk?", "[dot]: “?” is not in palette.txt."),
        ("[dot] fsp=2\na | b | c | d\nk", "“fsp” is not one of fps"),
        ("[dot]\na | b\nk", "The second line needs words for en | es | pt | ru."),
        ("[Dot]\na | b | c | d\nk", "An entry starts with a name"),
    ],
)
def test_a_slip_in_the_source_is_named(tmp_path, entry, message):
    (path := tmp_path / "things.txt").write_text(entry)
    done = node(f"""import {{ picture }} from "./tools/assets/stock/pictures.mjs";
        import {{ readEntries }} from "./tools/assets/stock/source.mjs";
        readEntries({json.dumps(str(path))}, picture);""")
    assert "things.txt" in done.stderr and message in done.stderr


def test_a_game_gets_the_files_that_it_names_and_keeps_its_own(tmp_path):
    (images := tmp_path / "game/images").mkdir(parents=True)
    for name in ("old.png", "own.png"):
        (images / name).write_text("before")

    def supply(code):
        (tmp_path / "game/main.py").write_text(code)
        return node(f"""import {{ supply }} from "./tools/assets/stock/supply.mjs";
            const stock = new Map([["images/old.png", "old"], ["images/new.png", "new"]]);
            supply({json.dumps(str(tmp_path))}, stock);""").stderr

    assert supply('Sprite("images/new.png")') == ""
    found = {path.name: path.read_text() for path in images.iterdir()}
    assert found == {"new.png": "new", "own.png": "before"}
    assert "names images/nwe.png, which is not in the stock" in supply('"images/nwe.png"')


def test_each_language_lists_the_same_emoji_and_none_that_an_old_device_lacks():
    files = asset_folder("bundles")
    lists = [json.loads(files[name]) for name in files if name.startswith("bundles/emoji-")]
    first, *others = ([each[0] for _, members in one for each in members] for one in lists)
    assert others == [first] * 3
    assert {"🐈", "🦥", "❤️", "🏁"} <= set(first)
    assert not {"🪨", "🫠", "🐈‍⬛", "🇪🇸", "🏽", "🏃‍♀️"} & set(first)


def test_the_notices_cover_the_stock_and_the_emoji():
    notices = asset("NOTICES.txt").decode()
    for words in ("CC0 1.0 Universal", "\nemojibase-data ", "CLDR", "\npapaparse "):
        assert words in notices
