"""Writes one file of a conda-forge package to standard output.

The arguments are the package, as "name ==version build", and the file's path inside it.
"""

import asyncio
import os
import sys

from rattler import Client, Gateway
from rattler.package_streaming import fetch_raw_package_file_from_url


async def fetch(package: str, path: str) -> bytes:
    # Always the same platform, so that every machine builds the same downloads.
    [[record]] = await Gateway().query(["conda-forge"], ["linux-64"], [package], recursive=False)
    return bytes(await fetch_raw_package_file_from_url(Client(), record.url, path))


sys.stdout.buffer.write(asyncio.run(fetch(*sys.argv[1:])))
sys.stdout.flush()
# rattler's threads outlive the call, and one may crash a Python that is shutting down.
os._exit(0)
