"""The XML file that gives an export its title, hints and script."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterator
from xml.etree import ElementTree

from .errors import Finding, Fix, Refusal


@dataclass
class Wrapper:
    attributes: dict[str, str] = field(default_factory=lambda: {"version": "1"})
    hints: list[str] = field(default_factory=list)
    scripts: list[str] = field(default_factory=list)

    def write(self, file: Path) -> None:
        """Wraps the .glb of the same name. Raises FileExistsError rather than overwrite."""
        root = ElementTree.Element("level", self.attributes)
        for hint in self.hints:
            ElementTree.SubElement(root, "hint").text = hint
        ElementTree.SubElement(root, "scene", file=file.with_suffix(".glb").name)
        for script in self.scripts:
            ElementTree.SubElement(root, "script", file=script)
        ElementTree.indent(root)
        with file.open("x", encoding="utf-8") as stream:
            stream.write(ElementTree.tostring(root, encoding="unicode").replace(" />", "/>") + "\n")


def read(level: Path) -> Wrapper:
    if level.suffix.lower() != ".xml":
        return Wrapper()
    try:
        root = ElementTree.parse(level).getroot()
    except ElementTree.ParseError as error:
        raise Refusal(f"{level.name} is not well-formed XML: {error}") from error
    return Wrapper(dict(root.attrib), [hint.text or "" for hint in root.iter("hint")],
                   [script.get("file", "") for script in root.iter("script")])


def ensure(file: Path) -> None:
    if not file.exists():
        script = file.with_suffix(".lua")
        scripts = [script.name] if script.exists() else []
        Wrapper({"version": "1", "title": file.stem}, scripts=scripts).write(file)


def add_script(file: Path, script: str) -> None:
    """Adds one line, and keeps every other byte."""
    before, end, after = file.read_bytes().rpartition(b"</level>")
    line = ElementTree.tostring(ElementTree.Element("script", file=script), encoding="unicode")
    if end:
        file.write_bytes(before + f"  {line.replace(' />', '/>')}\n".encode() + end + after)


def findings(file: Path) -> Iterator[Finding]:
    """What lies beside the wrapper and is not brought in by it."""
    try:
        root = ElementTree.parse(file).getroot()
    except ElementTree.ParseError:
        return  # The game's own message is better.
    named = {Path(element.get("file", "")).name.casefold() for element in root.iter()}
    scene, script = file.with_suffix(".glb"), file.with_suffix(".lua")
    if scene.name.casefold() not in named:
        yield Finding(f'{file.name} is another level: it lacks <scene file="{scene.name}"/>. Add that, or '
                      "save the .blend under another name", is_error=True)
    elif script.exists() and script.name.casefold() not in named:
        yield Finding(f"{file.name} does not name the script {script.name}",
                      fix=Fix("Add the script", lambda: add_script(file, script.name)))
