#!/usr/bin/env python3
"""Fills the @NAME@ marks of a manual page or of the default ini with what the sources declare.

It reads the C files and runs no tool, so a cross build gets the same pages.
"""

from __future__ import annotations

import argparse
import ast
import re
import textwrap
from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
STRING = r'"(?:[^"\\\n]|\\.)*"'
STRINGS = rf"(?:{STRING}[\s\\]*)+"
VALUES = {
    "SWITCH": "on, off",
    "FILE": "a name, or a path that starts with / or ~/",
    "PATH": "a folder that starts with / or ~/",
    "PATHS": "folders that start with / or ~/",
}
sources_read: set[Path] = set()


class Setting(NamedTuple):
    section: str
    key: str
    variable: str
    default: str
    meaning: str


def read(name: str) -> str:
    sources_read.add(ROOT / name)
    return (ROOT / name).read_text(encoding="utf-8")


def find(pattern: str, name: str) -> str:
    found = re.search(pattern, read(name), re.DOTALL)
    if not found:
        raise SystemExit(f"fill.py: nothing in {name} matches {pattern}")
    return found[1]


def joined(literals: str) -> str:
    return "".join(ast.literal_eval(literal) for literal in re.findall(STRING, literals))


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def roff(text: str) -> str:
    """Only the hyphens inside words of prose may be typeset as hyphens."""
    text = text.replace("\\", r"\e").replace("~", r"\(ti").replace("^", r"\(ha")
    text = re.sub(r"--[\w-]+|coot-|(?<![\w-])-", lambda found: found[0].replace("-", r"\-"), text)
    text = re.sub(r"[^\0-\x7f]", lambda found: rf"\[u{ord(found[0]):04X}]", text)
    return rf"\&{text}" if text.startswith((".", "'")) else text


def settings() -> list[Setting]:
    table = find(r"declarations\[\] = \{(.*?)\n\};", "runtime/core/declarations.c")
    row = rf"\{{({STRINGS}),\s*({STRINGS}),\s*SETTING_(\w+),\s*(NULL|{STRINGS}),\s*({STRINGS})\}}"
    found = []
    for quoted, default, kind, choices, meaning in re.findall(row, table):
        name = joined(quoted)
        section, _, key = name.rpartition(".")
        variable = "COOTRT_" + name.upper().replace(".", "_")
        values = joined(choices) or VALUES.get(kind)
        text = sentence(joined(meaning)) + (f" Values: {values}." if values else "")
        found.append(Setting(section or "runtime", key, variable, joined(default), text))
    return found


def ini_settings() -> list[str]:
    lines = []
    for section, members in groupby(settings(), lambda s: s.section):
        lines += ["", f"[{section}]"]
        for s in members:
            lines += ["", *(f"# {line}" for line in textwrap.wrap(s.meaning, 96))]
            lines.append(f";{s.key} = {s.default}".rstrip())
    return lines


def page_settings() -> list[str]:
    lines = []
    for section, members in groupby(settings(), lambda s: s.section):
        lines.append(f".SS [{section}]")
        for s in members:
            default = f" Default: {s.default}." if s.default else ""
            lines += [".TP", rf"\fB{s.key}\fR, \fB{s.variable}\fR", roff(s.meaning + default)]
    return lines


def option(line: str) -> list[str]:
    """A line of --help that gives an option, its meaning, or both."""
    if not line.startswith("  -"):
        return [roff(line.strip())]
    term, *meaning = re.split(r" {2,}", line.strip(), maxsplit=1)
    bold = re.sub(r"(?<![\w-])(\\-[\w\\-]+)", r"\\fB\1\\fR", roff(term))
    return [".TP", bold, *map(roff, meaning)]


def help_sections(source: str) -> list[str]:
    common = find(rf"#define COMMON_HELP[\s\\]*({STRINGS})", "tools/common/tool.h")
    own = find(rf"char help\[\] =\s*((?:{STRING}\s*|COMMON_HELP\s*)+);", source)
    rest = joined(own.replace("COMMON_HELP", common)).splitlines()

    lines = [".SH SYNOPSIS"]
    while rest[0].startswith(("Usage: ", " ")):
        name, arguments = rest.pop(0)[len("Usage: ") :].split(maxsplit=1)
        lines += [f".SY {roff(name)}", roff(arguments), ".YS"]
    lines.append(".SH DESCRIPTION")
    while not rest[0].startswith("  -"):
        lines.append(roff(rest.pop(0)) or ".PP")
    lines[-1:] = [".SH OPTIONS", "Defaults are in parentheses."]
    for line in filter(None, rest):
        lines += option(line) if line.startswith(" ") else [f".SS {roff(line.rstrip(':'))}"]
    return lines


def header_entries(header: str) -> list[str]:
    """The first sentence and the functions of each header that this one includes, at any depth."""
    headers, lines = [header], []
    for name in headers:
        included = re.findall(r"#include <(cootrt/.*)>", read(f"include/{name}"))
        headers += [other for other in included if other not in headers]
    for name in sorted(headers[1:]):
        summary = find(r"^/\* (.*?)[.:;]\s", f"include/{name}").replace("\n *", "")
        functions = re.findall(r"^COOTRT_API [^(;]*?(\w+)\(", read(f"include/{name}"), re.MULTILINE)
        lines += [".TP", f".I <{name}>", roff(f"{summary}."), ".br"]
        lines.append(",\n".join(rf"\fB{function}\fR" for function in functions))
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ["version", "config-folder", "data-folder", "depfile"]:
        parser.add_argument(f"--{name}", required=True)
    parser.add_argument("template", type=Path)
    parser.add_argument("output", type=Path)
    given = parser.parse_args()

    marks: dict[str, Callable[..., list[str]]] = {
        "VERSION": lambda: [given.version],
        "CONFIG_FOLDER": lambda: [roff(given.config_folder).replace("/", r"/\:")],
        "DATA_FOLDER": lambda: [roff(given.data_folder)],
        "INI_SETTINGS": ini_settings,
        "SETTINGS": page_settings,
        "HELP": help_sections,
        "HEADERS": header_entries,
        "INCLUDE": lambda name: read(name).splitlines(),
        "EXAMPLE": lambda name: [roff(line) for line in read(name).splitlines()],
    }

    def fill(mark: re.Match[str]) -> str:
        name, *arguments = mark[1].split()
        return "\n".join(marks[name](*arguments))

    text = re.sub(r"@([A-Z][^@\n]*)@", fill, given.template.read_text(encoding="utf-8"))
    given.output.write_text(text, encoding="utf-8")
    needs = " ".join(str(path).replace(" ", r"\ ") for path in sorted(sources_read))
    Path(given.depfile).write_text(f"{given.output}: {needs}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
