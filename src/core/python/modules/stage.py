"""Everything that a student's program is seen to do is reported here, in order."""

MOST_EVENTS = 200_000

events = []
is_drawing = True


class Halt(BaseException):
    """Ends a run from outside. `except Exception` does not catch it."""


def emit(event):
    if len(events) >= MOST_EVENTS:
        raise Halt("flooded")
    events.append(event)
