# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh, which comes first, sets the variables.
# The part of the macOS recipe that runs on Linux too.

# bundle APP: lays out and checks an application whose programs are already in Contents/MacOS.
bundle() {
    local contents=$1/Contents icons=$scratch/Pasu.iconset points
    mkdir -p "$contents/Resources"
    fill dist/macos/Info.plist >"$contents/Info.plist"
    licences aarch64-apple-darwin "$contents/Resources/licences"

    for points in 16 32 128 256 512; do
        icon "$points" "$icons/icon_${points}x$points.png"
        icon $((points * 2)) "$icons/icon_${points}x$points@2x.png"
    done
    if command -v iconutil >/dev/null; then
        iconutil --convert icns --output "$contents/Resources/Pasu.icns" "$icons"
    else
        png2icns "$contents/Resources/Pasu.icns" "$icons"/*[0-9].png >/dev/null
    fi

    python3 dist/macos/verify.py "$1"
}
