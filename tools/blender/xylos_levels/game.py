"""Finds the game's executable, and runs its commands."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Optional

from . import catalog
from .errors import Finding, Refusal

PATIENCE_SECONDS = 60
MESSAGE = re.compile(r"(?P<place>.*?): (?P<level>error|warning): (?:'(?P<node>.*?)': )?(?P<text>.*)")


def find(preferred: str) -> Optional[str]:
    return shutil.which(preferred or os.environ.get("XYLOS") or "xylos")


def custom_levels() -> Path:
    """The folder that the title's Custom levels menu lists."""
    folders = {"win32": os.environ.get("APPDATA"), "darwin": "~/Library/Application Support"}
    base = folders.get(sys.platform, os.environ.get("XDG_DATA_HOME")) or "~/.local/share"
    return Path(base).expanduser() / "Xylos" / "levels"


def read_findings(messages: str, folder: Path, failed: bool) -> list[Finding]:
    findings = []
    for line in messages.replace(f"{folder}{os.sep}", "").splitlines():
        if said := MESSAGE.fullmatch(line):
            exported = said["place"].endswith(".glb")
            text = said["text"] if exported else f"{said['place']}: {said['text']}"
            findings.append(Finding(text, said["node"] or "", said["level"] == "error"))
        elif line.strip():
            findings.append(Finding(line, is_error=failed))
    if failed and not any(finding.is_error for finding in findings):
        findings.append(Finding("the game failed without saying why", is_error=True))
    return findings


class Game:
    def __init__(self, executable: str) -> None:
        self.executable = executable
        answer = self.run("kinds")
        if answer.returncode != 0:
            raise Refusal(f"`xylos kinds` failed: {answer.stderr.strip()}")
        self.catalog = catalog.parse(answer.stdout)

    def run(self, *arguments: str) -> "subprocess.CompletedProcess[str]":
        try:
            return subprocess.run([self.executable, *arguments], stdin=subprocess.DEVNULL,
                                  capture_output=True, encoding="utf-8", errors="replace",
                                  timeout=PATIENCE_SECONDS)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise Refusal(f"The game could not be run: {error}") from error

    def check(self, level: Path) -> list[Finding]:
        answer = self.run("check", str(level))
        return read_findings(answer.stderr, level.parent, answer.returncode != 0)

    def export(self, level: Path, output: Path) -> list[Finding]:
        answer = self.run("export", str(level), "-o", str(output))
        return read_findings(answer.stderr, level.parent, answer.returncode != 0)


class Playing:
    """A `xylos play` that the add-on started."""

    def __init__(self, game: Game, level: Path) -> None:
        self.level = level
        # A pipe that nobody reads would fill up and stall the game.
        self.log = tempfile.TemporaryFile("a+b")
        self.process = subprocess.Popen([game.executable, "play", str(level)], stdin=subprocess.DEVNULL,
                                        stdout=self.log, stderr=self.log)

    def is_running(self) -> bool:
        return self.process.poll() is None

    def messages(self) -> str:
        self.log.seek(0)
        return self.log.read().decode(errors="replace").strip()

    def failure(self) -> str:
        if not self.process.poll():
            return ""
        return "The game stopped. " + self.messages().rpartition("\n")[2]

    def stop(self) -> None:
        self.process.terminate()
        try:
            self.process.wait(5)
        except subprocess.TimeoutExpired:
            self.process.kill()
        self.log.close()
