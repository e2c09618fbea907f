"""Checks that an application's Info.plist agrees with its files: verify.py APP"""

import os
import plistlib
import re
import sys
from pathlib import Path

contents = Path(sys.argv[1]) / "Contents"
info = plistlib.loads((contents / "Info.plist").read_bytes())

(document,) = info["CFBundleDocumentTypes"]
(declared,) = info["UTExportedTypeDeclarations"]
icons = {info["CFBundleIconFile"], document["CFBundleTypeIconFile"]}
languages = {folder.name for folder in Path("assets/locales").iterdir()}

checks = {
    "the program can be run": os.access(contents / "MacOS" / info["CFBundleExecutable"], os.X_OK),
    "the icons exist": all((contents / "Resources" / icon).read_bytes().startswith(b"icns") for icon in icons),
    "the version is three numbers": re.fullmatch(r"\d+\.\d+\.\d+", info["CFBundleVersion"]),
    "the document type is declared": document["LSItemContentTypes"] == [declared["UTTypeIdentifier"]],
    "it opens .pasu files": declared["UTTypeTagSpecification"]["public.filename-extension"] == ["pasu"],
    "it lists Pasu's languages": set(info["CFBundleLocalizations"]) == languages,
}
failed = [claim for claim, holds in checks.items() if not holds]
if failed:
    sys.exit(f"{sys.argv[1]}: it is not true that " + ", nor that ".join(failed))
