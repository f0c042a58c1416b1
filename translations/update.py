#!/usr/bin/env python3
"""Brings the .ts files in step with the code, or with --check fails if a string lacks its translation."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from shutil import copyfile, which
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
SAYS = re.compile(r"\bsay(Counted)?\(\s*\"")
TRANSLATES = re.compile(r"\btr\(\s*\"")


def catalogues(only: list[str]) -> Iterator[tuple[Path, list[Path]]]:
    """Each .ts file with its sources. English needs one only for plurals."""
    folders = {path.parent for top in ("app", "core", "ui") for path in (ROOT / top).rglob("*.cpp")}
    for folder in sorted(folders & {ROOT / name for name in only} if only else folders):
        sources = sorted([*folder.glob("*.cpp"), *folder.glob("*.h")])
        code = "".join(source.read_text(encoding="utf-8") for source in sources)
        if SAYS.search(code) or TRANSLATES.search(code):
            for language in sorted(path for path in (ROOT / "translations").iterdir() if path.is_dir()):
                if language.name != "en" or re.search(r'%n[^"]*",\s*nullptr', code):
                    yield language / ("-".join(folder.relative_to(ROOT).parts) + ".ts"), sources


def extract(catalogue: Path, language: str, sources: list[Path]) -> None:
    options = ["-silent", "-no-obsolete", "-locations", "none", "-tr-function-alias", "tr+=say,tr+=sayCounted"]
    options += ["-disable-heuristic", "similartext", "-disable-heuristic", "number"]
    options += ["-pluralonly"] if language == "en" else []
    options += [] if catalogue.exists() else ["-target-language", language]
    subprocess.run([LUPDATE, *options, "-I", ROOT, *sources, "-ts", catalogue], check=True, capture_output=True)


def faults(catalogue: Path, sources: list[Path], seen: dict[tuple[str, ...], list[str]]) -> Iterator[str]:
    in_window = sources[0].is_relative_to(ROOT / "ui")
    if in_window and any(SAYS.search(source.read_text(encoding="utf-8")) for source in sources):
        yield "the window's own strings take tr(), not say()"
    for context in ElementTree.parse(catalogue).iter("context"):
        name = context.findtext("name", "")
        if not in_window and name != "maximin":
            yield f"say() is called from {name}; only free functions in the namespace maximin may"
        for message in context.iter("message"):
            source, translation = message.findtext("source", ""), message.find("translation")
            assert translation is not None
            forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
            key = (catalogue.parent.name, name, source, message.findtext("comment", ""))
            if translation.get("type") == "unfinished" or not all(forms):
                yield f"not translated: {source}"
            elif any(set(re.findall(r"%\d", form)) != set(re.findall(r"%\d", source)) for form in forms):
                yield f"the placeholders differ: {source}"
            elif seen.setdefault(key, forms) != forms:
                yield f"translated differently in another file: {source}"


def main() -> int:
    checking = "--check" in sys.argv
    seen: dict[tuple[str, ...], list[str]] = {}
    found = 0
    with tempfile.TemporaryDirectory() as scratch:
        for catalogue, sources in catalogues([word for word in sys.argv[1:] if word != "--check"]):
            target = Path(scratch, catalogue.parent.name, catalogue.name) if checking else catalogue
            if checking:
                target.parent.mkdir(exist_ok=True)
                if catalogue.exists():
                    copyfile(catalogue, target)
            extract(target, catalogue.parent.name, sources)
            for fault in faults(target, sources, seen):
                print(f"{catalogue.relative_to(ROOT)}: {fault}")
                found += 1
    return 1 if checking and found else 0


if __name__ == "__main__":
    sys.exit(main())
