# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh, which comes first, sets the variables.
# Playing the real program on a screen of its own. The smoke tests share this.

need Xvfb:xvfb openbox:openbox xdotool:xdotool import:imagemagick

# Starts a virtual screen, on the display SMOKE_DISPLAY or else the first that is free.
start_screen() {
    mkfifo "$scratch/display"
    Xvfb ${SMOKE_DISPLAY:+"$SMOKE_DISPLAY"} -displayfd 3 -screen 0 1280x900x24 3>"$scratch/display" 2>/dev/null &
    at_exit stop_jobs
    read -r number <"$scratch/display"
    export DISPLAY=:$number
    unset WAYLAND_DISPLAY
    openbox >/dev/null 2>&1 &
}

stop_jobs() {
    jobs -p | xargs kill || true
    wait
}

# wait_until WHAT COMMAND...: tries the command until it succeeds, for about two minutes.
wait_until() {
    local what=$1
    shift
    for _ in $(seq 60); do
        if "$@" >/dev/null 2>&1; then
            echo "ok: $what"
            return
        fi
        sleep 2
    done
    screenshot failed
    die "it never happened that $what; see $out/failed.png"
}

screenshot() {
    import -window root "$out/$1.png"
}

# focus TITLE: fails while no window's title matches.
focus() {
    timeout 10 xdotool search --onlyvisible --name "$1" windowactivate --sync
}

is_closed() {
    ! xdotool search --onlyvisible --name Pasu
}

# new_game FILE
new_game() {
    echo '{ "format": "pasu", "version": 1, "game": "pallankuli", "moves": [] }' >"$1"
}

# sow_and_save FILE: sows the first hole of the game on the screen.
sow_and_save() {
    xdotool key 1 sleep 1 key ctrl+s sleep 1
    grep -q '"S1"' "$1"
}

quit() {
    focus Pasu
    xdotool key ctrl+q
    wait_until "the window closes" is_closed
}
