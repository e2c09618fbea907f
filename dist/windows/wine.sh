# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh, which comes first, sets the variables.

need wine:wine x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-win32

# Makes a new Windows 10 in the scratch folder, with no ties to the user's home or menus.
start_wine() {
    export WINEPREFIX=$scratch/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    at_exit 'wineserver --kill'
    HOME=$scratch wine winecfg -v win10 2>/dev/null

    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [ -f "$library" ] || x86_64-w64-mingw32-gcc -shared -o "$library" dist/windows/wine-prng.c
}
