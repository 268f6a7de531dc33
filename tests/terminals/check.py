"""Plays the games in real terminals, and fails if a picture is broken.

check.py TTYCADE PHOTO_FOLDER [SETUP...]

Each setup is tried at two font sizes, on an X display of its own. While a game plays, its
screenshot key is pressed, which has the recorder draw that frame. A photograph of the display,
taken at the same moment, must look like it.
"""

import contextlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from pictures import magenta_mask, share_different, share_set
from PIL import Image, ImageGrab
from setups import FONT_SIZES, LAYERS, SCREEN_HEIGHT, SCREEN_WIDTH, SETUPS

GAMES = {"seabattle": "--bot --seed 1", "rain": "--seed 1", "blocks": "--seed 1"}
SCREENSHOT_KEY = "x"  # some terminals keep F12 for themselves
PLAY_SECONDS = 3
PATIENCE_SECONDS = 40
MOST_DIFFERENT = 0.12  # what moves, and what the terminal's font draws in its own way


class Broken(Exception):
    pass


def is_installed(need: str) -> bool:
    if need.startswith("@"):
        return Path(os.environ.get("NODE_PATH", ""), need).is_dir()
    return shutil.which(need) is not None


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


class Session:
    """The outside of play.sh, which runs in a terminal on this display."""

    def __init__(self, folder: Path, display: str) -> None:
        self.folder = folder
        self.display = display

    def photograph(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.display).convert("RGB")

    def xdotool(self, *words: str) -> None:
        variables = environment(self.folder, self.display)
        subprocess.run(["xdotool", *words], env=variables, capture_output=True, check=False)

    @contextlib.contextmanager
    def step(self, name: str, after_seconds: float) -> Iterator[None]:
        marker = self.folder / f"{name}.step"
        wait_until(marker.exists, f"the step '{name}'")
        time.sleep(after_seconds)
        yield
        marker.unlink()

    def focus(self) -> None:
        """With no window manager, some terminals need the pointer and others the focus."""
        wait_until(lambda: magenta_mask(self.photograph()).getbbox(), "the terminal to show")
        self.xdotool("mousemove", "4", "4", "getmouselocation", "windowfocus")

    def photograph_game(self) -> tuple[list[Image.Image], Image.Image]:
        """Photographs from around the moment of the recorder's picture, and that picture."""
        photos = [self.photograph()]
        self.xdotool("key", SCREENSHOT_KEY)
        for _ in range(4):  # the terminal shows a frame a little after it is drawn
            photos.append(self.photograph())
            time.sleep(0.05)
        wait_until(lambda: any(self.folder.rglob("ttycade*.png")), "the screenshot key to work")
        path = next(self.folder.rglob("ttycade*.png"))
        recorded = Image.open(path).convert("RGB")
        path.unlink()
        return photos, recorded

    def chosen(self) -> str:
        doctor = (self.folder / "doctor").read_text()
        return " ".join(re.findall(r"^  (?:graphics|color) +(\w+),", doctor, re.MULTILINE))


def judge(session: Session, kept_as: Path) -> str:
    with session.step("start", 0):
        session.focus()
    with session.step("empty", 1):
        filled = magenta_mask(session.photograph())
    # Each terminal has its own idea of the eight basic colours.
    tolerance = 96 if session.chosen().endswith(" 8") else 32
    shares = {}
    for game in GAMES:
        with session.step(game, PLAY_SECONDS):
            photos, recorded = session.photograph_game()
        photos = [photo.crop(filled.getbbox()) for photo in photos]
        photos[0].save(f"{kept_as}-{game}.png")
        recorded.save(f"{kept_as}-{game}-recorded.png")
        if session.chosen().startswith("sixel"):  # unless it gave way to cells, a row is spare
            rows = int((session.folder / "size").read_text().split()[0])
            photos += [p.crop((0, 0, p.width, p.height - p.height // rows)) for p in photos]
        shares[game] = min(share_different(photo, recorded, tolerance) for photo in photos)
    with session.step("left", 1):
        is_clean = share_set(magenta_mask(session.photograph())) > share_set(filled) * 0.995

    summary = f"{session.chosen():14}" + "".join(
        f" {game} {share:4.0%}" for game, share in shares.items()
    )
    if max(shares.values()) > MOST_DIFFERENT:
        raise Broken(summary)
    if not is_clean:
        raise Broken(f"{summary}, and something was left on the screen")
    return summary


@contextlib.contextmanager
def start(ttycade: Path, setup: str, font_size: int) -> Iterator[Session]:
    games = [f"{game} {options}" for game, options in GAMES.items()]
    command = ["sh", str(Path(__file__).resolve().with_name("play.sh")), str(ttycade), *games]
    for layer in reversed(setup.split("+")):
        command = LAYERS[layer].wrap(command, font_size)
    screen = f"{SCREEN_WIDTH}x{SCREEN_HEIGHT}x24"
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name,
        running(server, stdout=subprocess.PIPE) as xvfb,
    ):
        assert xvfb.stdout
        session = Session(Path(name), ":" + xvfb.stdout.readline().strip())
        config = session.folder / ".config/ttycade/config.ini"
        config.parent.mkdir(parents=True)
        config.write_text(f"[keys]\nscreenshot = {SCREENSHOT_KEY}\n")
        variables = environment(session.folder, session.display)
        with running(command, cwd=name, env=variables, stdout=subprocess.DEVNULL):
            yield session


def check(ttycade: Path, photo_folder: Path, setup: str, font_size: int) -> bool:
    try:
        with start(ttycade, setup, font_size) as session:
            verdict, summary = "ok", judge(session, photo_folder / f"{setup}-{font_size}")
    except Broken as problem:
        verdict, summary = "BROKEN", str(problem)
    print(f"{verdict:8}{setup:22}{font_size:3} pt  {summary}", flush=True)
    return verdict == "ok"


def main() -> int:
    ttycade, photo_folder = (Path(word).resolve() for word in sys.argv[1:3])
    setups = sys.argv[3:] or SETUPS
    if unknown := {layer for setup in setups for layer in setup.split("+")} - set(LAYERS):
        sys.exit(f"no such layer: {', '.join(unknown)}; there are {', '.join(LAYERS)}")
    photo_folder.mkdir(parents=True, exist_ok=True)
    runs = []
    for setup in setups:
        needs = [need for layer in setup.split("+") for need in LAYERS[layer].needs]
        if missing := [need for need in needs if not is_installed(need)]:
            print(f"skipped {setup:22}        not found: {', '.join(missing)}")
        else:
            runs += [(setup, size) for size in FONT_SIZES]
    print("Percentages are how much of each photograph differs from the recorder's picture.")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda run: check(ttycade, photo_folder, *run), runs))
    skipped = len(setups) * len(FONT_SIZES) - len(runs)
    print(f"The photographs are in {photo_folder}.")
    print(f"{sum(results)} passed, {results.count(False)} failed, {skipped} skipped")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
