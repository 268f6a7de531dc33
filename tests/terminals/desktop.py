"""A private X display with a home folder, and the programs that run on it."""

import contextlib
import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image, ImageGrab
from setups import SCREEN_HEIGHT, SCREEN_WIDTH

SCREENSHOT_KEY = "x"  # some terminals keep F12 for themselves
PATIENCE_SECONDS = 40


class Broken(Exception):
    pass


@contextlib.contextmanager
def running(command: list[str], **options: Any) -> Iterator["subprocess.Popen[str]"]:
    process = subprocess.Popen(
        command,
        text=True,
        start_new_session=True,
        stdin=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        **options,
    )
    try:
        yield process
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def environment(folder: Path, display: str) -> dict[str, str]:
    """Keeps every file and socket in the folder, away from the user's own multiplexers."""
    private = ("HOME", "XDG_RUNTIME_DIR", "TMUX_TMPDIR", "SCREENDIR", "ZELLIJ_SOCKET_DIR")
    return {
        **{
            name: os.environ[name]
            for name in ("PATH", "NODE_PATH", "TERMINFO_DIRS")
            if name in os.environ
        },
        **dict.fromkeys(private, str(folder)),
        "XDG_CONFIG_HOME": str(folder / ".config"),  # Alacritty sets HOME itself
        "XDG_STATE_HOME": str(folder / ".state"),
        "DISPLAY": display,
        "LANG": "C.UTF-8",
        "SHELL": "/bin/sh",
        "LIBGL_ALWAYS_SOFTWARE": "1",
        "NO_AT_BRIDGE": "1",
    }


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise Broken(f"gave up waiting for {what}")
        time.sleep(0.05)


class Desktop:
    def __init__(self, folder: Path, display: str) -> None:
        self.folder = folder
        self.display = display
        self.variables = environment(folder, display)

    def start(self, command: list[str]) -> contextlib.AbstractContextManager[object]:
        return running(command, cwd=self.folder, env=self.variables, stdout=subprocess.DEVNULL)

    def output_of(self, command: list[str]) -> str:
        return subprocess.run(
            command, cwd=self.folder, env=self.variables, capture_output=True, text=True
        ).stdout

    def xdotool(self, *words: str) -> None:
        self.output_of(["xdotool", *words])

    def focus(self) -> None:
        """With no window manager, some terminals need the pointer and others the focus."""
        self.xdotool("mousemove", "4", "4", "getmouselocation", "windowfocus")
        self.xdotool("search", "--class", "Alacritty", "windowfocus")

    def photograph(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.display).convert("RGB")

    def take_recorded(self) -> Image.Image:
        """The picture that the screenshot key has had the recorder draw."""
        wait_until(lambda: any(self.folder.rglob("ttycade*.png")), "the screenshot key to work")
        path = next(self.folder.rglob("ttycade*.png"))
        recorded = Image.open(path).convert("RGB")
        path.unlink()
        return recorded


@contextlib.contextmanager
def new_desktop() -> Iterator[Desktop]:
    screen = f"{SCREEN_WIDTH}x{SCREEN_HEIGHT}x24"
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name,
        running(server, stdout=subprocess.PIPE) as xvfb,
    ):
        assert xvfb.stdout
        config = Path(name, ".config/ttycade/config.ini")
        config.parent.mkdir(parents=True)
        config.write_text(f"[keys]\nscreenshot = {SCREENSHOT_KEY}\n")
        yield Desktop(Path(name), ":" + xvfb.stdout.readline().strip())
