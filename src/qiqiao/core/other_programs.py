"""Other people's programs, such as engines and bots: their command lines, and their words."""

import os
import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path

from qiqiao.core.language import tr
from qiqiao.errors import QiqiaoError

_LONGEST_QUOTE = 160


def command_words(command: str) -> tuple[str, ...]:
    """The program, by its full path, and its arguments. A path alone needs no quotes."""
    try:
        is_path = os.path.isfile(command)  # noqa: PTH113 (Path's raises for a long name)
        words = [command] if is_path else shlex.split(command, posix=os.name != "nt")
        program, *arguments = (word.strip('"') for word in words)
    except ValueError:
        raise QiqiaoError(tr("“{command}” is not a command line.", command=command)) from None
    return str(Path(shutil.which(program) or program).absolute()), *arguments


def exists(command: str) -> bool:
    try:
        return shutil.which(command_words(command)[0]) is not None
    except QiqiaoError:
        return False


def name_of(words: Sequence[str]) -> str:
    """That of the script, where a program runs one."""
    return Path(next(filter(os.path.isfile, words[1:]), words[0])).stem


def one_line(text: str, longest: int = _LONGEST_QUOTE) -> str:
    """A program's words, fit to be shown."""
    return "".join(filter(str.isprintable, " ".join(text.split())[:longest]))
