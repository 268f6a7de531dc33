"""Runs a command in xterm.js, as VS Code's terminal does: xterm_js.py FONT_SIZE COMMAND...

A web server on loopback joins a pseudo-terminal to a page in Chromium. The npm packages are looked
for under $NODE_PATH.
"""

import os
import pty
import secrets
import subprocess
import sys
import termios
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from setups import COLUMNS, FONT, ROWS, SCREEN_HEIGHT, SCREEN_WIDTH

FILES = {
    "xterm.css": "@xterm/xterm/css/xterm.css",
    "xterm.js": "@xterm/xterm/lib/xterm.js",
    "image.js": "@xterm/addon-image/lib/addon-image.js",
}
PAGE = f"""<!doctype html><meta charset=utf-8><link rel=stylesheet href=xterm.css>
<script src=xterm.js></script><script src=image.js></script>
<body style="margin: 0; background: black"><script type=module>
const terminal = new Terminal({{
    cols: {COLUMNS}, rows: {ROWS}, fontFamily: "{FONT}", fontSize: {int(sys.argv[1]) * 4 // 3}}});
terminal.loadAddon(new ImageAddon.ImageAddon());
terminal.open(document.body);
terminal.focus();
let typed = "", isSending = false;
terminal.onData(async data => {{
    typed += data;
    if (isSending) return;
    isSending = true;
    await null; // lets the other replies to the same output join this one
    while (typed) {{
        const body = typed;
        typed = "";
        await fetch("input", {{method: "POST", body}});
    }}
    isSending = false;
}});
for await (const bytes of (await fetch("output")).body) terminal.write(bytes);
</script>"""

secret = secrets.token_hex()
master, slave = pty.openpty()
is_ready = threading.Event()


class Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def send(self, body: bytes) -> None:
        self.send_response(200)
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self) -> None:
        name = self.path.removeprefix(f"/{secret}/")
        if name == "output":
            is_ready.set()
            self.send(b"")
            while True:
                self.wfile.write(os.read(master, 1 << 16))
        elif name in FILES:
            self.send(Path(os.environ["NODE_PATH"], FILES[name]).read_bytes())
        else:
            self.send(PAGE.encode())

    def do_POST(self) -> None:
        if self.path == f"/{secret}/input":
            os.write(master, self.rfile.read(int(self.headers["Content-Length"])))
        self.send(b"")


def main() -> None:
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    options = "--test-type --no-first-run --disable-gpu --disable-background-networking".split()
    if os.geteuid() == 0:
        options.append("--no-sandbox")  # Chromium has none for root
    subprocess.Popen(
        [
            "chromium",
            *options,
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--user-data-dir=chromium",
            f"--window-size={SCREEN_WIDTH},{SCREEN_HEIGHT}",
            "--window-position=0,0",
            f"--app=http://127.0.0.1:{server.server_port}/{secret}/",
        ]
    )
    is_ready.wait()
    termios.tcsetwinsize(slave, (ROWS, COLUMNS))
    variables = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
    command = ["setsid", "--ctty", "--wait", *sys.argv[2:]]
    subprocess.run(command, stdin=slave, stdout=slave, stderr=slave, env=variables, check=False)


if __name__ == "__main__":
    main()
