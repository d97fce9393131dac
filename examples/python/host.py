"""A live view of any agent, drawn by Rich: codex exec --json 'fix the build' | python host.py --lang de"""

import json
import subprocess
import sys
import time
from typing import Any

from rich.console import Group
from rich.live import Live
from rich.text import Text


def ask(server: subprocess.Popen[str], **message: Any) -> dict[str, Any]:
    assert server.stdin and server.stdout
    print(json.dumps(message), file=server.stdin, flush=True)
    answer: dict[str, Any] = json.loads(server.stdout.readline() or '{"error": "the server has ended"}')
    if "error" in answer:
        sys.exit(f"toolfold: {answer['error']}")
    return answer


def texts(rows: list[dict[str, Any]]) -> list[Text]:
    return [Text.from_ansi(row["ansi"], no_wrap=True) for row in rows]


def step(server: subprocess.Popen[str], live: Live, **news: Any) -> None:
    """Final rows go to the terminal's scrollback, and only the rest is redrawn."""
    answer = ask(server, **news, width=live.console.width, now=round(time.time() * 1000), forget=True)
    for text in texts(answer["final"]) + [Text(warning, "yellow") for warning in answer.get("warnings", [])]:
        live.console.print(text)
    rows, room = texts(answer["live"]), live.console.height - 2
    # Only what fits on the screen can be redrawn, and the latest rows say most.
    live.update(Group(*(rows if len(rows) <= room else [Text("…"), *rows[-room:]])), refresh=True)


def main() -> None:
    command = ["toolfold", "serve", *sys.argv[1:]]
    pipe = subprocess.PIPE
    live = Live(auto_refresh=False)
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as server, live:
        for line in sys.stdin.buffer:
            step(server, live, records=[line.decode(errors="replace")])
        step(server, live, end=True)


if __name__ == "__main__":
    main()
