# shellcheck shell=sh disable=SC2154 # the script that reads this sets $log
# Runs checks and counts them. Read by scripts/check and scripts/ports.
passed=0 failed=0 skipped=0

# check NAME COMMAND...: shows the output only if it fails.
check() {
    echo "== $1"
    shift
    if "$@" >"$log" 2>&1 </dev/null; then
        passed=$((passed + 1))
    else
        grep -Ev '^\[[0-9]+/|warnings? generated' "$log"
        failed=$((failed + 1))
        return 1
    fi
}

# skip NAME REASON
skip() {
    echo "== $1: skipped, because $2"
    skipped=$((skipped + 1))
}

# check_with PROGRAM NAME COMMAND...
check_with() {
    if command -v "$1" >/dev/null; then
        shift
        check "$@"
    else
        skip "$2" "there is no $1"
    fi
}

print_count() {
    [ "$skipped" -eq 0 ] || echo "$skipped skipped"
    echo "$passed passed, $failed failed"
    [ "$failed" -eq 0 ]
}
