"""What beginners' text programs use, and a kit game does not. See everyday.py."""

import datetime
import os
import sys
import time
from pathlib import Path

# Plain `open`, as beginners write it.
# ruff: noqa: PTH123, SIM115

name = input("Name? ")
print(f"{name:*^9}|{1234.5:>10,.2f}|{7:03d}", "a", sep="-", end="\n\n", flush=True)
print(datetime.datetime.now().strftime("%H:%M"), datetime.date.today(), time.strftime("%Y"))
time.sleep(0.01)
os.system("clear")
with open("scores.txt", "a") as scores:
    scores.write(f"{name} {round(time.time() - time.perf_counter(), 1)}\n")
print(open("scores.txt").readlines(), Path("scores.txt").exists(), float(name), name.isdigit())
sys.exit("Bye")
