#!/usr/bin/env python3
"""Fails if a file includes a header from a layer that its link line does not name, directly or through others."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOPS = ("core", "ui", "app")


def link_lines() -> dict[str, set[str]]:
    text = "".join((ROOT / top / "CMakeLists.txt").read_text(encoding="utf-8") for top in TOPS)
    return {name: set(re.findall(r"maximin_(\w+)", rest)) for name, rest in re.findall(r"maximin_layer\((\w+)([^)]*)\)", text)}


def reach(layer: str, links: dict[str, set[str]]) -> set[str]:
    return {layer}.union(*(reach(below, links) for below in links.get(layer, ())))


def main() -> int:
    links = link_lines()
    faults = [
        f"{path.relative_to(ROOT)} includes from {used}, which {layer} may not use"
        for top in TOPS
        for layer in links
        for path in (ROOT / top / layer).rglob("*.*")
        for used in re.findall(r'#include "\w+/(\w+)/', path.read_text(encoding="utf-8"))
        if used not in reach(layer, links)
    ]
    print(*faults, sep="\n", end="\n" if faults else "")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
