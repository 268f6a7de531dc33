#!/bin/sh
# Runs inside the terminal under test: play.sh TTYCADE GAME_COMMAND...
# It makes a file as each step begins, and ends the step when that file is removed.
# shellcheck disable=SC2094 # size and doctor are subcommands as well as files
ttycade=$1
shift

# step NAME [COMMAND TO REPEAT]
step() {
    : >"$1.step"
    while [ -e "$1.step" ]; do
        ${2-}
        sleep 0.1
    done
    [ -e size ] || exit # the folder has been removed, so the check has given up
}

# Colours every cell, and erases nothing: an image that was left behind must stay to be seen.
fill() {
    stty size >size
    read -r rows columns <size
    printf '\033[?25l\033[48;5;201m'
    for row in $(seq "$rows"); do printf "\\033[%dH%${columns}s" "$row" ''; done
    printf '\033[H\033[m'
}

step start fill
sleep 1 # the window may still be finding its size
"$ttycade" doctor >doctor
fill
step empty
for game; do
    # shellcheck disable=SC2086 # the game's options are meant to be split
    "$ttycade" $game </dev/tty &
    (step "${game%% *}")
    kill $!
    wait
done
fill
step left
