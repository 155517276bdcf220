"""Puts the `random` module in the driver's hands."""

import dis
import random
import sys

import stage

FILE = "program.py"
FRACTION_BITS = 53

sites = {}
# By a function's id: a code object itself is slow to hash.
is_helper = {}
# The generators that the program has seeded, which give what they would in ordinary Python.
seeded = set()
# By the driver's name, the seeds of its first run. A seed from the clock must not change on a rerun.
first_seeds = {}
seeds_given = 0


def only_passes_on(code):
    """Whether a function is like `roll()`: it decides nothing and does nothing but return a value."""
    names = [instruction.opname for instruction in dis.get_instructions(code)]
    return not any("JUMP" in name or name in ("POP_TOP", "FOR_ITER") for name in names)


def site_of(frame):
    """A number for the code that rolls. A shared helper's rolls are told apart by who asked for them."""
    calls = []
    while frame:
        code = frame.f_code
        if code.co_filename == FILE:
            calls += (id(code), frame.f_lasti)
            if id(code) not in is_helper:
                is_helper[id(code)] = only_passes_on(code)
            if not is_helper[id(code)]:
                break
        frame = frame.f_back
    return sites.setdefault(tuple(calls), len(sites))


def draw(sides):
    """A fraction from the driver. `sides` is 0 where the program wants the fraction itself."""
    site = site_of(sys._getframe(2))
    sides = min(sides, 2**FRACTION_BITS - 1)
    fraction = -1 if stage.halted else roll(sides, site)
    if fraction < 0:
        stage.halt("cut")
    stage.rolls += 1
    stage.renew_patience()
    stage.emit(("roll", site, sides, fraction))
    return float(fraction)


def face_of(fraction, sides):
    return int(fraction * 2**FRACTION_BITS) * sides >> FRACTION_BITS


def take_over():
    """Every function in the module is built on these, and keeps its own checks of its arguments."""
    real_random, real_bits, real_seed = random.Random.random, random.Random.getrandbits, random.Random.seed

    def fraction(self):
        drawn = draw(0)
        return real_random(self) if self in seeded else drawn

    def below(self, sides):
        face = face_of(draw(sides), sides)
        if self in seeded:
            while (face := real_bits(self, sides.bit_length())) >= sides:
                pass
        return face

    def bits(self, count):
        real = real_bits(self, count)
        face = face_of(draw(2**count), 2**count)
        return real if self in seeded else face

    def seed(self, a=None, version=2):
        global seeds_given
        real_seed(self, a, version)
        seeded.discard(self)
        if a is None:
            return
        stage.emit(("seed", repr(a)[:100]))
        if stage.driver.obeysSeedsAs:
            seeds = first_seeds.setdefault(stage.driver.obeysSeedsAs, {})
            real_seed(self, seeds.setdefault(seeds_given, a), version)
            seeds_given += 1
            seeded.add(self)

    for kind in (random.Random, random.SystemRandom):
        kind.random, kind._randbelow, kind.getrandbits = fraction, below, bits
    random.Random.seed = seed
    for name in ("random", "getrandbits", "seed"):
        setattr(random, name, getattr(random._inst, name))


def start_afresh():
    global roll, seeds_given
    roll, seeds_given = stage.driver.roll, 0
    seeded.clear()
    random._inst.gauss_next = None
