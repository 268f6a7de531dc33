"""Rearranges tmux around a game, and fails if its picture is wrong, strays or stays behind.

All that is not the game is magenta. The game is paused for each photograph, so that a single lost
image shows. Another pane records what it is sent, which must be nothing.
The terminals and tmux are Debian 13's.
"""

import contextlib
import os
import signal
import time
from pathlib import Path

import debian13
from desktop import SCREENSHOT_KEY, Broken, Desktop, wait_until
from pictures import magenta_mask, share_different, share_set, share_unequal
from PIL import Image
from setups import COLUMNS, ROWS, command_for

GAME, OTHER = "%0", "%1"
MAGENTA = "fg=colour201,bg=colour201"
STYLES = """status-style window-style pane-border-style pane-active-border-style message-style
    mode-style popup-style popup-border-style""".split()
CORNER_POPUP = "display-popup -x 0 -y 6 -w 20 -h 6 -S fg=colour46 cat"
GREEN = bytes((0, 255, 0)) * 8  # a run of pixels of its border
PLACEHOLDER = "\U0010eeee"
NOTICE_SECONDS = 3  # longer than ttycade leaves between its questions to tmux
SETTLE_SECONDS = 4  # longer than it leaves between repaints
MOST_UNEQUAL = 0.0002  # of the pixels
MOST_DIFFERENT = 0.12  # of a picture in cells, which the terminal's font draws

Box = tuple[int, int, int, int]


class Panes:
    def __init__(self, desktop: Desktop, ttycade: Path, setup: str, size: int, kept_as: Path):
        self.desktop, self.ttycade, self.size, self.kept_as = desktop, ttycade, size, kept_as
        self.setup = setup
        self.terminals = contextlib.ExitStack()
        self.window: Box = (0, 0, 0, 0)
        self.photo_count = 0

    def tmux(self, *words: str) -> str:
        command = ["tmux", "-L", "inner", *words]
        return self.desktop.output_of(debian13.inside(command)).strip()

    def ask(self, pane: str, names: str) -> list[int]:
        formats = " ".join(f"#{{{name}}}" for name in names.split())
        return [int(word) for word in self.tmux("display", "-p", "-t", pane, formats).split()]

    def client_count(self) -> int:
        return self.tmux("list-clients", "-F", "<#{client_termtype}>").count("(")

    def attach(self, terminal: str) -> None:
        count = self.client_count()
        command = command_for(f"debian13+{terminal}", ["tmux", "-L", "inner", "attach"], self.size)
        self.terminals.enter_context(self.desktop.start(command))
        wait_until(lambda: self.client_count() > count, f"{terminal} to attach")

    def start(self) -> None:
        self.terminals.enter_context(self.desktop.start(command_for(self.setup, ["sh"], self.size)))
        wait_until(self.client_count, "tmux")
        for style in STYLES:
            self.tmux("set", "-g", style, MAGENTA)
        self.tmux("split-window", "-dh", "-l", "16", "stty raw -echo; exec cat >received")
        self.find_window()

    def find_window(self) -> None:
        """Finds the top terminal while tmux shows a window that is all magenta."""
        self.tmux("new-window", "cat")
        time.sleep(SETTLE_SECONDS)
        self.window = magenta_mask(self.desktop.photograph()).getbbox() or self.window
        self.expect_nothing("another window")
        self.tmux("kill-window")

    def run_game(self, pane: str) -> None:
        self.tmux("setenv", "-g", "TTYCADE", str(self.ttycade))
        self.tmux("respawn-pane", "-k", "-t", pane, "ENV= PS1= exec sh -i")
        game = "sh -c 'echo $$ >pid; exec \"$TTYCADE\" rain --style downpour'"
        self.tmux("send-keys", "-t", pane, game, "Enter")

    def box_of(self, pane: str) -> Box:
        left, top, width, height = self.ask(pane, "pane_left pane_top pane_width pane_height")
        cell_width = (self.window[2] - self.window[0]) // COLUMNS
        cell_height = (self.window[3] - self.window[1]) // ROWS
        x, y = left * cell_width, top * cell_height
        return x, y, x + width * cell_width, y + height * cell_height

    def photograph(self, moment: str) -> Image.Image:
        photo = self.desktop.photograph().crop(self.window)
        self.photo_count += 1
        photo.save(f"{self.kept_as}-{self.photo_count:02}-{moment.replace(' ', '-')}.png")
        return photo

    def expect_nothing(self, moment: str, outside: tuple[str, ...] = ()) -> None:
        mask = magenta_mask(self.photograph(moment))
        for pane in outside:
            mask.paste(255, self.box_of(pane))
        cursor = 1 / (COLUMNS * ROWS)
        if share_set(mask) < 1 - 1.5 * cursor:
            raise Broken(f"{moment}: {1 - share_set(mask):.1%} of the window should be empty")

    def expect_game(
        self, moment: str, in_images: bool = True, panes: tuple[str, ...] = (GAME,)
    ) -> None:
        time.sleep(SETTLE_SECONDS)
        for pane in panes:
            self.tmux("send-keys", "-t", pane, "p")
        time.sleep(1)
        self.expect_nothing(moment, outside=panes)
        photo = self.desktop.photograph().crop(self.window)
        for pane in panes:
            if (PLACEHOLDER in self.tmux("capture-pane", "-p", "-t", pane)) != in_images:
                raise Broken(f"{moment}: the game is {'not ' * in_images}in images")
            self.tmux("send-keys", "-t", pane, SCREENSHOT_KEY, "p")
            shown, recorded = photo.crop(self.box_of(pane)), self.desktop.take_recorded()
            if in_images:
                share, most = share_unequal(shown, recorded), MOST_UNEQUAL
            else:
                share, most = share_different(shown, recorded, 32), MOST_DIFFERENT
            if share > most:
                recorded.save(f"{self.kept_as}-recorded.png")
                raise Broken(f"{moment}: {share:.2%} of the picture is wrong")

    def after(self, *words: str) -> None:
        self.tmux(*words)
        self.expect_game(words[0])

    def while_hidden(self, moment: str, hiding: list[str], showing: list[str]) -> None:
        self.tmux(*hiding)
        time.sleep(NOTICE_SECONDS)
        self.expect_nothing(f"during {moment}")
        self.tmux(*showing)
        self.expect_game(f"after {moment}")


def rearrange(panes: Panes) -> None:
    panes.after("swap-pane", "-s", GAME, "-t", OTHER)
    panes.after("split-window", "-b", "-l", "4", "-t", GAME, "while sleep 0.1; do echo; done")
    panes.tmux("kill-pane")
    panes.after("resize-pane", "-Z", "-t", GAME)
    panes.tmux("swap-pane", "-s", GAME, "-t", OTHER)


def hide(panes: Panes) -> None:
    zoom = ["resize-pane", "-Z", "-t", OTHER]
    panes.while_hidden("a zoom", zoom, zoom)
    panes.while_hidden("another window", ["new-window", "cat"], ["kill-window"])
    popup = ["run-shell", "-bC", "display-popup cat"]
    panes.while_hidden("a popup", popup, ["display-popup", "-C"])
    panes.tmux("run-shell", "-bC", CORNER_POPUP)
    time.sleep(NOTICE_SECONDS)
    if GREEN not in panes.photograph("a corner popup").tobytes():
        raise Broken("the picture hides a popup's text")
    panes.tmux("display-popup", "-C")
    panes.desktop.focus()
    panes.desktop.xdotool("key", "ctrl+b", "colon")
    time.sleep(NOTICE_SECONDS)
    panes.desktop.xdotool("key", "Return")
    panes.expect_game("after a prompt")
    panes.tmux("copy-mode", "-t", GAME, ";", "send-keys", "-t", GAME, "-X", "scroll-up")
    time.sleep(NOTICE_SECONDS)
    panes.expect_nothing("during copy mode", outside=(GAME,))
    panes.tmux("send-keys", "-t", GAME, "-X", "cancel")
    panes.expect_game("after copy mode")


def change_clients(panes: Panes) -> None:
    panes.attach("kitty")
    panes.expect_game("two kitties")
    panes.tmux("detach-client", "-s", "0")
    panes.attach("xterm")
    panes.find_window()
    panes.expect_game("in xterm", in_images=False)
    panes.attach("kitty")
    wait_until(lambda: panes.client_count() == 2, "both clients")
    time.sleep(SETTLE_SECONDS)
    if PLACEHOLDER in panes.tmux("capture-pane", "-p", "-t", GAME):
        raise Broken("images are sent while xterm is attached")
    panes.tmux("detach-client", "-t", panes.tmux("list-clients", "-F", "#{client_tty}").split()[0])
    panes.find_window()
    panes.expect_game("in kitty again")


def leave(panes: Panes) -> None:
    if received := (panes.desktop.folder / "received").read_bytes().strip(b"\r"):
        raise Broken(f"another pane was sent {received!r}")
    panes.tmux("select-layout", "even-horizontal")
    panes.run_game(OTHER)
    panes.expect_game("two games", panes=(GAME, OTHER))
    panes.tmux("send-keys", "-t", OTHER, "q")
    panes.expect_game("one game has quit")
    for number in (signal.SIGSEGV, signal.SIGKILL):
        panes.run_game(GAME)
        panes.expect_game(f"before {number.name}")
        os.kill(int((panes.desktop.folder / "pid").read_text()), number)
        time.sleep(1)
        if number == signal.SIGKILL:  # which no program can catch, so its text stays too
            panes.expect_nothing("before clear", outside=(GAME,))
            panes.tmux("send-keys", "-t", GAME, "C-j", "clear", "C-j")  # after a stray reply
            time.sleep(1)
        panes.expect_nothing(f"after {number.name}")


def play(desktop: Desktop, ttycade: Path, setup: str, font_size: int, kept_as: Path) -> str:
    panes = Panes(desktop, ttycade, setup, font_size, kept_as)
    with panes.terminals:
        panes.terminals.callback(panes.tmux, "kill-server")
        panes.start()
        panes.run_game(GAME)
        panes.expect_game("beside a pane")
        for part in (rearrange, hide, change_clients, leave):
            part(panes)
    return f"{panes.photo_count} photographs"
