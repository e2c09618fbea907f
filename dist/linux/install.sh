#!/bin/sh
# Adds Pasu to your own menu and file manager, with no need for root. `./install.sh --remove` undoes it.
# Pasu also runs from this folder as it is: bin/pasu
set -eu
cd "$(dirname "$0")"

bin=$HOME/.local/bin
share=${XDG_DATA_HOME:-$HOME/.local/share}

case ${1:-} in
"")
    mkdir -p "$bin" "$share"
    cp -f bin/* "$bin"
    cp -R share/. "$share"
    # A menu may not look in ~/.local/bin, so the entry names the whole path, quoted as menus want it.
    program=$(printf %s "$bin/pasu" | sed -e 's/\\/\\\\\\\\/g' -e 's/["`$]/\\\\&/g' -e 's/%/%%/g')
    {
        grep -v '^Exec=' share/applications/pasu.desktop
        printf 'Exec="%s" %%f\n' "$program"
    } >"$share/applications/pasu.desktop"
    echo "Pasu is in your menu, and in $bin."
    ;;
--remove)
    rm -f "$bin/pasu" "$bin/pasu-cli"
    (cd share && find . -type f) | while read -r file; do rm -f "$share/$file"; done
    rmdir "$share/doc/pasu" 2>/dev/null || true
    echo "Pasu is removed. Your games and settings are kept."
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

# Not every desktop has these, and Pasu runs without them.
update-mime-database "$share/mime" 2>/dev/null || true
update-desktop-database "$share/applications" 2>/dev/null || true
