"""Asks the reader as a page does, with each file sent only when it is wanted."""

import json

from pygames.project.in_a_page import answer


class Refused(Exception):
    pass


def ask(job, files, **more):
    files = {name: each.encode() if isinstance(each, str) else each for name, each in files.items()}
    question = json.dumps(
        {"job": job, "sizes": [[name, len(files[name])] for name in files], **more}
    )
    sent = {}
    while "wanted" in (reply := json.loads(answer(question, sent))):
        sent |= {name: memoryview(files[name]) for name in reply["wanted"]}
    if "refusal" in reply:
        raise Refused(
            " ".join(each["template"].format(**each["values"]) for each in reply["refusal"])
        )
    return reply["result"]


def names(pairs):
    return sorted(name for name, _ in pairs)
