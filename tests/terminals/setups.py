"""How to start each real terminal and multiplexer, and which pairings of them to try."""

import shlex
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import debian13

COLUMNS, ROWS = 80, 24
FONT = "DejaVu Sans Mono"
FONT_SIZES = (9, 13)  # in points
SCREEN_WIDTH, SCREEN_HEIGHT = 1200, 800

Command = list[str]


@dataclass(frozen=True)
class Layer:
    """A program that runs a command inside itself."""

    needs: tuple[str, ...]
    wrap: Callable[[Command, int], Command]  # given the command and a font size


def program(name: str, options: str, *also_needs: str) -> Layer:
    """A layer that takes the command after its options, in which {size} is the font size."""

    def wrap(inner: Command, size: int) -> Command:
        text = options.format(
            size=size, pixels=size * 4 // 3, font=FONT, columns=COLUMNS, rows=ROWS
        )
        return [name, *shlex.split(text), *inner]

    return Layer((name, *also_needs), wrap)


def xterm(options: str) -> Layer:
    window = "-bg black -fg white -geometry {columns}x{rows} -fa '{font}' -fs {size}"
    return program("xterm", f"-tn xterm-256color {window} {options} -e")


def vte(inner: Command, size: int) -> Command:
    grid = ["-c", str(COLUMNS), "-r", str(ROWS)]
    return ["sakura", *grid, "-f", f"{FONT} {size}", "-x", shlex.join(inner)]


def foot(inner: Command, size: int) -> Command:
    """foot needs Wayland, so it runs in a compositor that is itself an X window."""
    script = f"""
        weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --no-config \\
            --socket=wayland --width={COLUMNS * size * 9 // 10} --height={ROWS * size * 7 // 4} &
        until [ -S "$XDG_RUNTIME_DIR/wayland" ]; do sleep 0.1; done
        WAYLAND_DISPLAY=wayland foot -f '{FONT}:pixelsize={size * 4 // 3}' "$@"
    """
    return ["sh", "-c", script, "sh", *inner]


def passing_tmux(passthrough: str) -> Layer:
    def wrap(inner: Command, _size: int) -> Command:
        option = ["set", "-g", "allow-passthrough", passthrough, ";"]
        return ["tmux", "-L", "inner", "-f", "/dev/null", *option, "new-session", *inner]

    return Layer(("tmux",), wrap)


def zellij(inner: Command, _size: int) -> Command:
    """zellij takes its command from a file, which it is given a shell to write."""
    config = 'show_startup_tips false\nshow_release_notes false\non_force_close "quit"\n'
    script = f"""
        printf '#!/bin/sh\\nexec %s\\n' {shlex.quote(shlex.join(inner))} >zellij.sh
        chmod +x zellij.sh
        printf %s {shlex.quote(config)} >zellij.kdl
        SHELL=$PWD/zellij.sh exec zellij --config zellij.kdl
    """
    return ["sh", "-c", script]


def xterm_js(inner: Command, size: int) -> Command:
    return [sys.executable, "-B", str(Path(__file__).with_name("xterm_js.py")), str(size), *inner]


def bare(inner: Command, _size: int) -> Command:
    """Leaves what ssh would of the environment, if it sent no locale."""
    return ["sh", "-c", 'exec env -i TERM="$TERM" HOME="$HOME" PATH="$PATH" "$@"', "sh", *inner]


LAYERS = {
    "xterm": xterm(""),
    "vt340": xterm("-ti vt340"),
    "cjk": xterm("-cjk_width"),
    "mlterm": program("mlterm", "-g {columns}x{rows} -O none -b black -f white -w {pixels} -e"),
    "kitty": program(
        "kitty",
        "--config NONE -o font_size={size} -o remember_window_size=no "
        "-o initial_window_width={columns}c -o initial_window_height={rows}c",
    ),
    "konsole": program(
        "konsole",
        "--separate --hide-menubar --hide-tabbar -p TerminalColumns={columns} "
        "-p TerminalRows={rows} -p ColorScheme=WhiteOnBlack -p 'Font={font},{size}' -e",
    ),
    "alacritty": program(
        "alacritty",
        "-o font.size={size} -o window.dimensions.columns={columns} "
        "-o window.dimensions.lines={rows} -e",
    ),
    "urxvt": program("urxvt", "-bg black -fg white +sb -fn 'xft:{font}:size={size}' -e"),
    "vte": Layer(("sakura",), vte),
    "foot": Layer(("foot", "weston"), foot),
    "xterm.js": Layer(("chromium", "@xterm/xterm", "@xterm/addon-image"), xterm_js),
    "tmux": program("tmux", "-L inner -f /dev/null new-session"),
    "tmux-on": passing_tmux("on"),
    "tmux-all": passing_tmux("all"),
    "outer-tmux": program("tmux", "-L outer -f /dev/null new-session env -u TMUX"),
    "screen": program("screen", "-c /dev/null"),
    "zellij": Layer(("zellij",), zellij),
    "bare": Layer((), bare),
    "debian13": Layer((), lambda inner, _size: debian13.inside(inner)),
    "panes": Layer((), lambda inner, _size: inner),
}

# Each is layers from the outside in, joined by "+".
SETUPS = """
    xterm vt340 cjk mlterm kitty konsole alacritty urxvt vte foot xterm.js
    xterm+tmux vt340+tmux kitty+tmux konsole+tmux foot+tmux vte+tmux
    xterm+zellij vt340+zellij kitty+zellij vt340+screen kitty+screen
    foot+outer-tmux+tmux vt340+zellij+tmux kitty+tmux+zellij mlterm+screen+tmux
    konsole+bare vte+bare vt340+tmux+bare foot+zellij+bare
    kitty+tmux-on konsole+tmux-on
    debian13+xterm debian13+kitty debian13+konsole debian13+alacritty debian13+vte debian13+foot
    debian13+kitty+tmux debian13+kitty+tmux-on debian13+konsole+tmux-on debian13+foot+tmux-on
    debian13+kitty+tmux-on+panes debian13+kitty+tmux-all+panes
""".split()


def command_for(setup: str, command: Command, font_size: int) -> Command:
    for layer in reversed(setup.split("+")):
        command = LAYERS[layer].wrap(command, font_size)
    return command
