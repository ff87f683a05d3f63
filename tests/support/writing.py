"""Every way in which a program may write. Each is a function that counts its earlier calls."""

from textwrap import dedent

SHIPPED = {
    "shipped.txt": "",
    "long.txt": "x" * 9,
    "replaced.txt": "",
    **{f"doomed/{n}.txt": "" for n in range(9)},
    **{f"trees/{n}/leaf.txt": "" for n in range(9)},
}
IMPORTS = "import dbm, json, os, pickle, shelve, shutil, sqlite3\nfrom pathlib import Path\n"
WAYS = {
    "by_open": """
        n = int(open("best.txt").read()) if os.path.exists("best.txt") else 0
        open("best.txt", "w").write(str(n + 1))
    """,
    "by_pathlib": """
        path = Path(__file__).with_name("Лучший.json")
        n = json.loads(path.read_text()) if path.exists() else 0
        path.write_text(json.dumps(n + 1))
    """,
    "at_home": """
        path = Path.home() / ".score"
        n = int(path.read_text()) if path.exists() else 0
        path.write_text(str(n + 1))
    """,
    "by_pickle": """
        os.makedirs("saves", exist_ok=True)
        n = sum(pickle.loads(path.read_bytes()) for path in Path("saves").glob("*.bin"))
        with open(f"saves/{n}.bin", "wb") as file:
            pickle.dump(1, file)
    """,
    "in_capitals": """
        n = len(open("shipped.txt").read())
        with open("SHIPPED.TXT", "a") as file:
            file.write("x")
    """,
    "by_replace": """
        n = len(Path("replaced.txt").read_text())
        Path("new.tmp").write_text("x" * (n + 1))
        os.replace("new.tmp", "replaced.txt")
    """,
    "by_descriptor": """
        descriptor = os.open("raw", os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        n = os.fstat(descriptor).st_size
        os.write(descriptor, b"\\xff")
        os.close(descriptor)
    """,
    "by_truncate": """
        n = 9 - os.path.getsize("long.txt")
        os.truncate("long.txt", 8 - n)
    """,
    "by_remove": """
        n = 9 - len(os.listdir("doomed"))
        os.remove(f"doomed/{n}.txt")
    """,
    "by_rmtree": """
        n = 9 - len(os.listdir("trees"))
        shutil.rmtree(f"trees/{n}")
    """,
    "by_mkdir": """
        n = len(list(Path().glob("empty*")))
        os.mkdir(f"empty{n}")
    """,
    "by_copy": """
        n = len(list(Path().glob("copy*")))
        shutil.copy2("shipped.txt", Path(__file__).with_name(f"copy{n}"))
    """,
    "by_sqlite": """
        db = sqlite3.connect(Path(__file__).with_name("scores.db"))
        db.execute("create table if not exists runs(n)")
        n = db.execute("select count(*) from runs").fetchone()[0]
        db.execute("insert into runs values (1)")
        db.commit()
    """,
    "by_shelve": """
        with shelve.open("shelf") as shelf:
            n = len(shelf)
            shelf[f"ёж{n}"] = {"at": (1, 2)}
            assert shelf["ёж0"] == {"at": (1, 2)} and "owl" not in shelf
    """,
    "by_dbm": """
        with dbm.open("pairs", "c") as pairs:
            n = int(pairs.get("n", b"0"))
            pairs["n"] = str(n + 1)
    """,
}


def source_of(*ways):
    bodies = (dedent(WAYS[way]).replace("\n", "\n    ") for way in ways)
    pairs = zip(ways, bodies, strict=True)
    return IMPORTS + "".join(f"def {way}():{body}return n\n" for way, body in pairs)
