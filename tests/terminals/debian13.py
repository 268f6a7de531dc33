"""Debian 13's terminals, in a tree of their own in the build folder."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
TREE = SOURCE / "build-release/debian13"
PACKAGES = """
    kitty kitty-terminfo konsole foot weston sakura alacritty xterm tmux ncurses-term
    fonts-dejavu-core libgl1 libgl1-mesa-dri libglx-mesa0 libxkbcommon-x11-0 libxcursor1 libxi6
    libncursesw6 libinih1 libcjson1 libpcre2-8-0 libnettle8t64 libsqlite3-0
    libsixel1 libpng16-16t64 libcgif0 libgif7 libexpat1
""".split()


def in_tree(words: list[str]) -> list[str]:
    return [str(SOURCE / "scripts/debian13"), str(TREE), *words]


def inside(command: list[str]) -> list[str]:
    """The source, the temporary folder, the X sockets and the ttys are the same there as here."""
    folders = dict.fromkeys(("/tmp", tempfile.gettempdir(), str(SOURCE)))
    binds = [word for folder in folders for word in ("--bind", folder, folder)]
    return in_tree(["--dev-bind", "/dev", "/dev", *binds, *command])


def install() -> bool:
    """False if it cannot be done here."""
    installed = TREE / "terminals"
    if installed.exists() and installed.read_text().split() == PACKAGES:
        return True
    if os.geteuid() != 0 or not shutil.which("debootstrap") or not shutil.which("bwrap"):
        return False
    print(f"Installing Debian 13's terminals in {TREE}...", flush=True)
    script = 'apt-get update && apt-get install -y --no-install-recommends "$@"'
    command = ["env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", script, "sh", *PACKAGES]
    subprocess.run(in_tree(command), stdout=subprocess.DEVNULL, check=True)
    installed.write_text(" ".join(PACKAGES))
    return True
