"""Runs a student's program with its luck, its clock and its keyboard in our hands."""

import builtins
import dis
import functools
import io
import json
import os
import random
import sys
import time
import traceback

import stage
from stage import Halt

FILE = "program.py"
MOST_LETTERS = 2_000_000
JUMPS_BETWEEN_LOOKS = 64
SECONDS_FOR_A_GLANCE = 0.01
NOT_IN_THE_BROWSER = {
    "tkinter", "numpy", "pandas", "pygame", "matplotlib", "PIL", "IPython", "colorama", "termcolor", "rich",
    "emoji", "pyfiglet", "playsound", "winsound", "msvcrt", "curses",
}

real_clock = time.perf_counter
sites = {}
compiled = {}
run = None


class Run:
    def __init__(self, driver, patience):
        self.driver = driver
        self.patience = patience
        self.deadline = real_clock() + patience
        self.seconds = 0.0
        self.letters = 0
        self.jumps = 0
        self.halted = None

    def halt(self, reason):
        # A bare `except:` can swallow this, so it is raised again at every chance.
        self.halted = self.halted or reason
        raise Halt(self.halted)


@functools.cache
def only_passes_on(code):
    """Whether a function is like `roll()`: it decides nothing and does nothing but return a value."""
    names = [instruction.opname for instruction in dis.get_instructions(code)]
    return not any("JUMP" in name or name in ("POP_TOP", "FOR_ITER") for name in names)


def site_of(frame):
    """A number for the code that rolls. A shared helper's rolls are told apart by who asked for them."""
    calls = []
    while frame:
        if frame.f_code.co_filename == FILE:
            calls.append((frame.f_code, frame.f_lasti))
            if not only_passes_on(frame.f_code):
                break
        frame = frame.f_back
    return sites.setdefault(tuple(calls), len(sites))


def draw(sides):
    """A fraction from the driver. `sides` is 0 where the program wants the fraction itself."""
    site = site_of(sys._getframe(2))
    sides = min(sides, 2**53 - 1)
    fraction = -1 if run.halted else run.driver.roll(sides, site)
    if fraction < 0:
        run.halt("cut")
    run.deadline = real_clock() + run.patience
    stage.emit(("roll", site, sides, fraction))
    return fraction


def take_over_random():
    # Every function in the module is built on these, and keeps its own checks of its arguments.
    for kind in (random.Random, random.SystemRandom):
        kind.random = lambda self: float(draw(0))
        kind._randbelow = lambda self, n: int(draw(n) * n)
        kind.getrandbits = lambda self, bits: int(draw(2**bits) * 2**bits)
    random.random = random._inst.random
    random.getrandbits = random._inst.getrandbits


class Console(io.TextIOBase):
    encoding = "utf-8"

    def write(self, text):
        run.letters += len(text)
        if run.letters > MOST_LETTERS:
            run.halt("flooded")
        if stage.events and stage.events[-1][0] == "print" and not stage.events[-1][1].endswith("\n"):
            stage.events[-1] = ("print", stage.events[-1][1] + text)
        else:
            stage.emit(("print", str(text)))
        return len(text)

    def readline(self, size=-1):
        return ask() + "\n"

    def reconfigure(self, **settings):
        pass


def ask(prompt=""):
    answer = None if run.halted else run.driver.answer(str(prompt))
    stage.emit(("input", str(prompt), answer))
    if answer is None:
        run.halt("waiting")
    return answer


def sleep(seconds):
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    run.seconds += seconds
    if stage.is_drawing:
        stage.emit(("sleep", float(seconds)))


def clock():
    # Looking takes time, so that a loop which watches the clock comes to an end.
    sleep(SECONDS_FOR_A_GLANCE)
    return run.seconds


def on_jump(code, source, destination):
    if code.co_filename != FILE:
        return sys.monitoring.DISABLE
    run.jumps += 1
    if run.halted or (run.jumps % JUMPS_BETWEEN_LOOKS == 0 and real_clock() > run.deadline):
        run.halt("stuck")
    return None


def set_up():
    take_over_random()
    time.sleep = sleep
    time.time = time.monotonic = time.perf_counter = clock
    os.system = lambda command: 0
    builtins.input = ask
    builtins.exit = builtins.quit = sys.exit
    sys.monitoring.use_tool_id(0, "harness")
    sys.monitoring.register_callback(0, sys.monitoring.events.JUMP, on_jump)
    sys.monitoring.set_events(0, sys.monitoring.events.JUMP)


def describe(error):
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    line = error.lineno if isinstance(error, SyntaxError) and error.filename == FILE else lines[-1] if lines else None
    # This adds Python's own "Did you mean".
    report = traceback.TracebackException.from_exception(error, lookup_lines=False)
    message = [part for part in report.format_exception_only() if not part.startswith(" ")][0].strip()
    if isinstance(error, MemoryError):
        message = "MemoryError: a program may use 256 MB"
    is_missing = isinstance(error, ImportError) and (error.name or "").lstrip("_").split(".")[0] in NOT_IN_THE_BROWSER
    needs_thread = isinstance(error, RuntimeError) and "start new thread" in message
    if needs_thread:
        message = "Threads are not available in the browser."
    is_ours = is_missing or needs_thread or isinstance(error, NotImplementedError)
    if is_missing:
        message = f"The {error.name} module is not available in the browser."
    return {"kind": "unsupported" if is_ours else "crashed", "message": message[:300], "line": line}


def run_program(source, driver, is_drawing, patience):
    global run
    import turtle

    run = Run(driver, patience)
    stage.events.clear()
    stage.is_drawing = is_drawing
    turtle._start_afresh()
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = FILE
    sys.stdout = sys.stderr = sys.stdin = Console()
    ending = {"kind": "ended"}
    try:
        if source not in compiled:
            compiled[source] = compile(source, FILE, "exec")
        exec(compiled[source], vars(main))
    except SystemExit as leaving:
        # Python prints what `sys.exit` is given, unless it is a status number.
        if isinstance(leaving.code, str):
            stage.events.append(("print", leaving.code[:MOST_LETTERS] + "\n"))
    except turtle.Terminator:
        pass
    except Halt as halt:
        ending = {**describe(halt), "kind": run.halted or str(halt), "message": ""}
    except BaseException as error:
        ending = describe(error)
    finally:
        vars(main).clear()
    if run.halted:
        ending["kind"] = run.halted
    return json.dumps({"events": stage.events, "ending": ending}, default=str, allow_nan=False)
