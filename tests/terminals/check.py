"""Plays the games in real terminals, and fails if a picture is broken.

check.py TTYCADE PHOTO_FOLDER [SETUP...]

Each setup is tried at two font sizes, on an X display of its own. While a game plays, its
screenshot key is pressed, which has the recorder draw that frame. A photograph of the display,
taken at the same moment, must look like it. The setups that end in "panes" are checked by
panes.py instead.
"""

import contextlib
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import debian13
import panes
from desktop import SCREENSHOT_KEY, Broken, Desktop, new_desktop, wait_until
from pictures import magenta_mask, share_different, share_set
from PIL import Image
from setups import FONT_SIZES, LAYERS, SETUPS, command_for

GAMES = {"seabattle": "--bot --seed 1", "rain": "--seed 1", "blocks": "--seed 1"}
PLAY_SECONDS = 3
MOST_DIFFERENT = 0.12  # what moves, and what the terminal's font draws in its own way


def is_installed(need: str) -> bool:
    if need.startswith("@"):
        return Path(os.environ.get("NODE_PATH", ""), need).is_dir()
    return shutil.which(need) is not None


def find_missing(setup: str) -> list[str]:
    layers = setup.split("+")
    if layers[0] == "debian13":
        return [] if debian13.install() else ["root, debootstrap and bwrap"]
    return [need for layer in layers for need in LAYERS[layer].needs if not is_installed(need)]


class Session:
    """The outside of play.sh, which runs in a terminal on this display."""

    def __init__(self, desktop: Desktop) -> None:
        self.desktop = desktop
        self.folder = desktop.folder
        self.photograph = desktop.photograph

    @contextlib.contextmanager
    def step(self, name: str, after_seconds: float) -> Iterator[None]:
        marker = self.folder / f"{name}.step"
        wait_until(marker.exists, f"the step '{name}'")
        time.sleep(after_seconds)
        yield
        marker.unlink()

    def focus(self) -> None:
        wait_until(lambda: magenta_mask(self.photograph()).getbbox(), "the terminal to show")
        self.desktop.focus()

    def photograph_game(self) -> tuple[list[Image.Image], Image.Image]:
        """Photographs from around the moment of the recorder's picture, and that picture."""
        photos = [self.photograph()]
        self.desktop.xdotool("key", SCREENSHOT_KEY)
        for _ in range(4):  # the terminal shows a frame a little after it is drawn
            photos.append(self.photograph())
            time.sleep(0.05)
        return photos, self.desktop.take_recorded()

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


def play(desktop: Desktop, ttycade: Path, setup: str, font_size: int, kept_as: Path) -> str:
    games = [f"{game} {options}" for game, options in GAMES.items()]
    command = ["sh", str(Path(__file__).resolve().with_name("play.sh")), str(ttycade), *games]
    with desktop.start(command_for(setup, command, font_size)):
        return judge(Session(desktop), kept_as)


def check(ttycade: Path, photo_folder: Path, setup: str, font_size: int) -> bool:
    kept_as = photo_folder / f"{setup}-{font_size}"
    try:
        with new_desktop() as desktop:
            run = panes.play if setup.endswith("panes") else play
            verdict, summary = "ok", run(desktop, ttycade, setup, font_size, kept_as)
    except Broken as problem:
        verdict, summary = "BROKEN", str(problem)
    print(f"{verdict:8}{setup:34}{font_size:3} pt  {summary}", flush=True)
    return verdict == "ok"


def main() -> int:
    ttycade, photo_folder = (Path(word).resolve() for word in sys.argv[1:3])
    setups = sys.argv[3:] or SETUPS
    if unknown := {layer for setup in setups for layer in setup.split("+")} - set(LAYERS):
        sys.exit(f"no such layer: {', '.join(unknown)}; there are {', '.join(LAYERS)}")
    photo_folder.mkdir(parents=True, exist_ok=True)
    runs = []
    for setup in setups:
        if missing := find_missing(setup):
            print(f"skipped {setup:34}        not found: {', '.join(missing)}")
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
