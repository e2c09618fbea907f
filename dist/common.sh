# shellcheck shell=bash
# shellcheck disable=SC2034 # The scripts that source this file use its variables.
# What the scripts for all three systems share. It must run in macOS's bash 3.2.

set -euo pipefail
umask 022

start_dir=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")/.."

version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml | head -n 1)
target_dir=${CARGO_TARGET_DIR:-$PWD/target}

# at_exit COMMAND: has it run however the script ends, before those given earlier.
at_exit() {
    cleanup="$1 2>/dev/null || true; ${cleanup:-}"
}
trap 'eval "$cleanup"' EXIT

scratch=$(mktemp -d)
at_exit "rm -rf '$scratch'"

die() {
    echo "$0: $*" >&2
    exit 1
}

# need PROGRAM:PACKAGE...
need() {
    local tool missing=
    for tool; do
        command -v "${tool%%:*}" >/dev/null || missing="$missing ${tool##*:}"
    done
    [ -z "$missing" ] || die "install these packages first:$missing"
}

# absolute PATH: a path that the user gave, from where the user stood.
absolute() {
    case $1 in
    /*) echo "$1" ;;
    *) echo "$start_dir/$1" ;;
    esac
}

# output_dir [FOLDER]: where the packages go.
output_dir() {
    local folder
    folder=$(absolute "${1:-$target_dir/dist}")
    mkdir -p "$folder"
    echo "$folder"
}

# cargo_for TARGET COMMAND [ARGUMENT...]: runs cargo for another system. Where rustup cannot fetch
# that system's standard library, or with BUILD_STD=1, the library is built from source.
cargo_for() {
    local target=$1 command=$2 libraries
    shift 2
    libraries=$(rustc --print sysroot)/lib/rustlib
    if [ -z "${BUILD_STD:-}" ] && { [ -d "$libraries/$target" ] || rustup target add "$target"; }; then
        cargo "$command" --locked --target "$target" "$@"
    elif [ -d "$libraries/src" ]; then
        RUSTC_BOOTSTRAP=1 cargo "$command" --locked -Zbuild-std --target "$target" "$@"
    else
        die "Rust has no standard library for $target: run 'rustup target add $target', or install rust-src"
    fi
}

# fill TEMPLATE: prints it with its @VERSION@ and @DATE@ filled in.
fill() {
    sed -e "s/@VERSION@/$version/g" -e "s/@DATE@/$(git log -1 --format=%cs)/g" "$1"
}

# icon PIXELS FILE
icon() {
    mkdir -p "$(dirname "$2")"
    rsvg-convert --width "$1" --height "$1" --output "$2" assets/icon/pasu.svg
}

# licences TARGET FOLDER
licences() {
    mkdir -p "$2"
    cp LICENSE-MIT "$2/LICENSE-MIT.txt"
    cp LICENSE-APACHE "$2/LICENSE-APACHE.txt"
    dist/licences.py "$1" >"$2/THIRD-PARTY.txt"
}

# report FILE...: lists the finished downloads, and warns if one has grown large.
report() {
    local file bytes limit=15000000
    for file; do
        bytes=$(($(wc -c <"$file")))
        echo "$file: $bytes bytes"
        [ "$bytes" -lt "$limit" ] || echo "warning: $file has reached $limit bytes" >&2
    done
}
