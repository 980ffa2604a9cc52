"""What the add-on has to tell the designer."""

from dataclasses import dataclass
from typing import Callable, Optional


class Refusal(Exception):
    """Something cannot be done. The message says why, and what to do instead."""


@dataclass(frozen=True)
class Fix:
    label: str
    apply: Callable[[], None]


@dataclass(frozen=True)
class Finding:
    text: str
    node: str = ""
    is_error: bool = False
    fix: Optional[Fix] = None
