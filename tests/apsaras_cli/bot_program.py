"""A `cmd:` player for the tests: `bot_program.py [FAULT]`. It plays its first move well, and then shows the fault.

It leaves a file in the current folder, named after its process, with the requests that it got.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path


def hang_with_a_child():
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    Path(f"{child.pid}.log").touch()
    Path("hanging").touch()
    time.sleep(600)


def flood(text):
    while True:
        sys.stdout.write(text * 1000)


def say(*arguments):
    print(*arguments, flush=True)


FAULTS = {
    "exit": lambda request: sys.exit("I give up"),
    "close": lambda request: (os.close(1), time.sleep(600)),
    "hang": lambda request: hang_with_a_child(),
    "one-line": lambda request: flood("x"),
    "many-lines": lambda request: flood("x\n"),
    "control": lambda request: say('\x1b[2J} [Red "x"] 3-0'),
    "old-id": lambda request: say(json.dumps({"id": 1, "move": request["moves"][0]})),
    "no-text": lambda request: say(json.dumps({"id": request["id"], "move": 1})),
    "illegal": lambda request: say(json.dumps({"id": request["id"], "move": "pass"})),
    "nonsense": lambda request: say(json.dumps({"id": request["id"], "move": "\ud800{" * 9999})),
}

if __name__ == "__main__":
    fault = FAULTS.get(sys.argv[-1])
    with Path(f"{os.getpid()}.log").open("w", encoding="utf-8", buffering=1) as log:
        for number, line in enumerate(sys.stdin):
            log.write(line)
            request = json.loads(line)
            if fault and number:
                fault(request)
            else:
                say(json.dumps({"id": request["id"], "move": request["moves"][-1]}))
    if sys.argv[-1] == "linger":
        hang_with_a_child()
