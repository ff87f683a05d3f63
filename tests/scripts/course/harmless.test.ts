import assert from "node:assert/strict";
import { test } from "node:test";
import { isHarmless } from "../../../site/scripts/course/harmless";

test("an ordinary program leaves its Python to the next lesson", () => {
  for (const source of [
    'import random\n# a random number\nprint("random", random.randint(1, 6))',
    "import math as m\nball.x = m.cos(1) * m.pi\nif m.pi in [1]: pass",
    "from pygames import (\n  Game,\n  Sprite,\n)\nclass Ball(Sprite):\n  def __init__(self):\n    self.x += 1",
    "from turtle import *\npen = Turtle()\npen.size = 3",
    'with open("scores.txt", "w") as file:\n  file.write("1 / 2...")',
    "import random\nfor n in random.sample(range(9), 2): cells[random.randint(0, 3)] = n",
    "print(((",
  ]) {
    assert.equal(isHarmless([["main.py", source]]), true, source);
  }
});

test("a program that may have changed a module does not", () => {
  for (const source of [
    "import math\nmath.pi = 3",
    "import math, random as r\nr.randint = max",
    "import math\nmath.pi += 1",
    "import math\na, math.pi = 1, 3",
    "import math\n(a, math.pi) = 1, 3",
    "import math\ndel math.pi",
    "import math\nfor math.pi in [3]: pass",
    "import math\nwith thing() as math.pi: pass",
    "import math\nm = math\nm.pi = 3",
    "import random\nrandom.Random.random = max",
    "import random\nrandom._os.chdir('x')",
    "from random import Random\nRandom.random = max",
    "from random import *\nRandom.random = max",
    "from random import Random\nR = Random\nR.random = max",
    "def f():\n  import builtins",
    "import sys\nsys.setrecursionlimit(30)",
    "from pygames.engine import sprite",
    "__builtins__['print'] = None",
    "exec('import math; math.pi = 3')",
    "open('/tmp/left', 'w')",
    "open('../left', 'w')",
  ]) {
    assert.equal(isHarmless([["main.py", source]]), false, source);
  }
});

test("a program's own modules and the shell's lines count with it", () => {
  const program: [string, string][] = [
    ["main.py", "import levels, math"],
    ["levels.py", "FIRST = 1"],
  ];
  assert.equal(isHarmless([...program, ["", "math.pi"]]), true);
  assert.equal(isHarmless([...program, ["", "math.pi = 3"]]), false);
});
