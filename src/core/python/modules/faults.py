"""Tells a program's own crash from one that it would not have in ordinary Python."""

import difflib
import errno
import sys
import traceback

from luck import FILE

LONGEST_MESSAGE = 300
USUAL_MODULES = ("random", "turtle", "time", "math")
# What these hold depends on the computer, or is our stand-in for it.
STAND_INS = ("os", "sys", "ctypes", "signal", "harness")


def is_misspelt(name, real_names):
    return bool(difflib.get_close_matches(name, real_names, cutoff=0.75))


def lack_behind(error):
    """What this page lacks, if that is the error's cause."""
    if isinstance(error, ImportError) and error.name:
        module = error.name.lstrip("_").split(".")[0]
        if not is_misspelt(module.lower(), USUAL_MODULES):
            return f"The {module} module is not available on this page."
    if isinstance(error, RuntimeError) and "start new thread" in str(error):
        return "Threads are not available on this page."
    if isinstance(error, RuntimeError) and "stack switching" in str(error):
        return "asyncio is not available on this page."
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return "A program may write 16 MB of files on this page."
    if isinstance(error, (OSError, EOFError)):
        return f"This page has none of your computer's files or devices ({message_of(error)})."
    if isinstance(error, AttributeError) and error.name and not is_misspelt(error.name, dir(error.obj)):
        home = error.obj.__name__ if isinstance(error.obj, type(sys)) else type(error.obj).__module__
        if home in STAND_INS or (home.startswith("turtle") and error.name.startswith(("_", "TK"))):
            return f"{error.name} is not available on this page."
    return str(error) if isinstance(error, NotImplementedError) else None


def line_of(error):
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return error.lineno
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    return lines[-1] if lines else None


def message_of(error):
    if isinstance(error, MemoryError):
        return "MemoryError: a program may use 256 MB"
    # This adds Python's own "Did you mean".
    report = traceback.TracebackException.from_exception(error, lookup_lines=False)
    return next(part for part in report.format_exception_only() if not part.startswith(" ")).strip()


def ending_for(error):
    lack = lack_behind(error)
    message = (lack or message_of(error))[:LONGEST_MESSAGE]
    return {"kind": "unsupported" if lack else "crashed", "message": message, "line": line_of(error)}
