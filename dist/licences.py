#!/usr/bin/env python3
"""Prints the licences of the fonts and crates in Pasu's programs: licences.py TARGET

Fails on a crate whose terms are not on the list below, or whose licence text cannot be found.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Terms under which Pasu can be shared as it is. Where a crate offers a choice, the first one wins.
ACCEPTED = [
    "MIT", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "ISC", "Zlib", "BSL-1.0", "MPL-2.0",
    "CC0-1.0", "Unicode-3.0", "OFL-1.1", "Ubuntu-font-1.0",
]
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)

PREFACE = """\
Pasu contains the fonts and the Rust crates listed here. The crates are unchanged.
The source of each crate is at https://crates.io/crates/NAME/VERSION.
It also contains Rust's standard library, copyright The Rust Project Developers,
under the terms of LICENSE-MIT.txt or LICENSE-APACHE.txt.
"""


def cargo(*arguments):
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def linked_crates(target):
    """The crates that end up in the programs, without those that only help to build them."""
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))
    return [
        crate for crate in metadata["packages"]
        if crate["source"] and (crate["name"], "v" + crate["version"]) in linked
    ]


def chosen_terms(crate):
    """One accepted licence for each part of an expression such as `(MIT OR Zlib) AND OFL-1.1`."""
    for part in (crate["license"] or "").split(" AND "):
        offered = [name.strip("() ") for name in re.split(" OR |/", part)]
        accepted = [name for name in ACCEPTED if name in offered]
        if not accepted:
            sys.exit(f"{crate['name']}: the licence {crate['license']} is not on the accepted list")
        yield accepted[0]


def standard_text(crate, licence):
    """For a crate that was published without its licence file."""
    authors = ", ".join(author.split(" <")[0] for author in crate["authors"])
    if licence == "MIT":
        return read(ROOT / "LICENSE-MIT").replace("The Pasu authors", authors or f"The {crate['name']} authors")
    if licence == "Apache-2.0":
        return read(ROOT / "LICENSE-APACHE")
    kept = ROOT / "dist" / "licences" / f"{licence}.txt"
    if not kept.exists():
        sys.exit(f"{crate['name']} comes without its licence: add the text as {kept}")
    return read(kept)


def licence_texts(crate):
    terms = list(chosen_terms(crate))
    folder = Path(crate["manifest_path"]).parent
    found = [path for path in folder.iterdir() if LICENCE_FILE.match(path.name)]
    files = [file for path in found for file in (path.iterdir() if path.is_dir() else [path])]
    texts = [read(file) for file in sorted(files)] or [standard_text(crate, terms[0])]
    return texts + [read(file) for file in sorted(folder.glob("fonts/*.txt"))]


def read(path):
    return path.read_text(encoding="utf-8", errors="replace").strip("\n")


def main(target):
    # Most crates share a few texts, so each is printed once, under all who use it.
    sections = {}
    for crate in linked_crates(target):
        for text in licence_texts(crate):
            _, users = sections.setdefault(" ".join(text.split()), (text, []))
            users.append(f"{crate['name']} {crate['version']} ({crate['license']})")

    sys.stdout.reconfigure(encoding="utf-8")
    print(PREFACE)
    fonts = (read(ROOT / "assets/fonts/OFL.txt"), ["Noto fonts (OFL-1.1)"])
    for text, users in [fonts, *sections.values()]:
        print("=" * 78, *users, "-" * 78, text, "", sep="\n")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
