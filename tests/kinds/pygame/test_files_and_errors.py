import io
import random
import struct
import zlib

import pytest
from PIL import Image

DATA = "pygame/examples/data"


def test_every_kind_of_png_is_read_exactly_and_with_no_wait(lab):
    noise = Image.frombytes("RGBA", (13, 7), random.Random(1).randbytes(13 * 7 * 4))
    few = noise.convert("RGB").quantize(4)
    kinds = [(noise.convert(mode), {}) for mode in ("RGBA", "RGB", "LA", "L", "1")]
    kinds += [(few, {"bits": 2}), (few, {"transparency": bytes([9, 99, 255, 0])})]
    kinds += [(few, {"transparency": 1}), (noise.convert("L"), {"transparency": 77})]
    files = []
    for image, options in kinds:
        image.save(file := io.BytesIO(), "PNG", **options)
        files.append(file.getvalue())
    assert lab(f"""
        import io
        page.may_wait = False
        loaded = [pygame.image.load(io.BytesIO(file)).convert_alpha() for file in {files!r}]
        result = [pygame.image.tobytes(each, "RGBA").hex() for each in loaded]
    """) == [Image.open(io.BytesIO(file)).convert("RGBA").tobytes().hex() for file in files]


def test_a_file_is_found_as_on_windows_and_a_saved_one_loads_again(lab):
    assert lab(r"""
        alien = pygame.image.load("pygame\\Examples\\data\\ALIEN1.GIF").convert_alpha()
        pygame.image.save(alien, "/tmp/shot.png")
        both = alien, pygame.image.load("/tmp/shot.png")
        result = [alien.get_size(), len({pygame.image.tobytes(each, "RGBA") for each in both})]
    """) == [[80, 71], 1]


def test_drawing_goes_on_after_memory_grows_and_reaches_the_canvas(lab):
    lab("""
        screen = pygame.display.set_mode((4, 4))
        screen.fill("red")
        large = pygame.Surface((5000, 5000))
        large.fill((1, 2, 3), (0, 0, 9, 9))
        screen.blit(large, (2, 0))
        pygame.display.flip()
    """)
    read = "[...document.querySelector('canvas').getContext('2d').getImageData(1, 0, 2, 1).data]"
    assert lab.page.evaluate(read) == [255, 0, 0, 255, 1, 2, 3, 255]


def test_each_mistake_and_each_missing_part_is_named(lab):
    wanted = {
        "pygame.camera": "AttributeError: The browser's pygame has no pygame.camera.",
        "import pygame.midi": "ModuleNotFoundError: The browser's pygame has no pygame.midi.",
        "pygame.K_Left": "has no pygame.K_Left. Did you mean “K_LEFT”?",
        "pygame.draw.cirle": "has no pygame.draw.cirle. Did you mean “circle”?",
        "pygame.mixer.music.get_metadata": "has no pygame.mixer_music.get_metadata.",
        "pygame.Surface((1, 1)).get_view": "has no Surface.get_view.",
        "pygame.display.set_mode((9, 9), pygame.OPENGL)": "error: The browser's pygame has no Open",
        "pygame.Surface((10**5, 10**5))": "too large",
        "pygame.Surface((1, 1)).fill('bleu')": "ValueError: invalid color name 'bleu'",
        "pygame.Surface((1, 1)).fill((300, 0, 0))": "ValueError: invalid color argument",
        "pygame.Surface((1, 1)).blit('ship.png', (0, 0))": "must be pygame.Surface, not str",
        "pygame.Font(None, 20).render(7, True, 'red')": "TypeError: text must be",
        "pygame.image.load('ship.png')": "FileNotFoundError: No file 'ship.png' found",
        f"pygame.image.load('{DATA}/brik.png')": f"Did you mean “{DATA}/brick.png”?",
        f"pygame.image.load('{DATA}/boom.wav')": "error: Unsupported image format",
        f"pygame.mixer.Sound('{DATA}/brick.png')": "error: Unrecognized audio format",
        f"pygame.Font('{DATA}/brick.png')": "error: This font file is damaged",
        "pygame.mixer.music.play()": "error: music not loaded",
    }
    said = lab(f"""
        result = {{}}
        for line in {list(wanted)!r}:
            try:
                exec(line)
            except Exception as error:
                result[line] = f"{{type(error).__name__}}: {{error}}"
    """)
    for line, words in wanted.items():
        assert words in said[line]


def png(depth, color_type, interlace, rows, *more):
    chunks = [b"IHDR" + struct.pack(">2I5B", 2, 1, depth, color_type, 0, 0, interlace), *more]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in (*chunks, b"IDAT" + zlib.compress(rows), b"IEND")
    )


def test_unusual_and_slightly_faulty_png_files_load_as_on_a_desktop(real, lab):
    palette = b"PLTE\xff\0\0\0\0\xff"
    files = [
        png(4, 3, 1, b"\0\x00\0\x10", palette),  # interlaced, with two pixels a byte
        png(8, 3, 0, b"\0\0\1", palette, b"tRNS\0"),
        png(8, 3, 0, b"\0\0\1", palette, b"tRNS\x80"),
        png(2, 0, 0, b"\0\x70"),
        png(16, 2, 0, b"\0" + b"\xff\xff\0\0\x80\x80" * 2),
        png(8, 2, 0, b"\0\1\2\3\4\5\6", b"tRNS\0\1\0\2\0\3"),
        png(8, 2, 0, b"\0\1\2\3\4\5\6", b"iCCPx\0\0not deflate"),
        png(8, 6, 0, b"\0\1\2\3\xff\4\5\6\xff", b"tRNS\0\1"),
    ]
    code = f"""
        import io
        result = []
        for file in {files!r}:
            under = pygame.Surface((2, 1))
            under.blit(pygame.image.load(io.BytesIO(file)), (0, 0))
            result += pygame.image.tobytes(under, "RGB")
    """
    assert lab(code) == pytest.approx(real(code), abs=1)
