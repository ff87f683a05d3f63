"""The list that a build leaves of the files that it wrote."""

import json

RECORD = ".pygames-build.json"  # the files that we wrote, with their hashes
FORMAT = 1


def recorded(record: bytes) -> dict[str, str]:
    """What a record lists. A damaged one lists nothing, so nothing counts as ours."""
    try:
        return dict(json.loads(record)["files"])
    except (ValueError, KeyError, TypeError):
        return {}
