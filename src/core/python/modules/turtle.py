"""Python's turtle graphics without Tk: it reports what happens to `stage`, and never waits."""

from turtle_navigator import TNavigator
from turtle_pen import RawTurtle, TPen, Turtle
from turtle_screen import Screen, TurtleScreen, _Screen
from turtle_values import Shape, Terminator, TurtleGraphicsError, Vec2D
from turtle_values import lacking as _lacking

Pen = Turtle
RawPen = RawTurtle
ScrolledCanvas = _lacking("ScrolledCanvas")
write_docstringdict = _lacking("write_docstringdict")


def _unnamed_turtle():
    window = Screen()._window_state
    if window.unnamed_turtle is None:
        window.unnamed_turtle = Turtle()
    return window.unnamed_turtle


def _functions_for(owner_class, find_owner):
    """A module-level function for each of the class's public methods."""

    def function_for(name):
        def call(*arguments, **options):
            return getattr(find_owner(), name)(*arguments, **options)

        call.__name__ = call.__qualname__ = name
        return call

    names = (name for name in dir(owner_class) if not name.startswith("_"))
    return {name: function_for(name) for name in names if callable(getattr(owner_class, name))}


# Where both have a method (clear, reset, onclick), the function is the turtle's.
_FUNCTIONS = _functions_for(_Screen, Screen) | _functions_for(Turtle, _unnamed_turtle)
_FUNCTIONS["done"] = _FUNCTIONS["mainloop"]
globals().update(_FUNCTIONS)

__all__ = [
    *"Pen RawPen RawTurtle Screen ScrolledCanvas Shape Terminator Turtle TurtleScreen".split(),
    *"Vec2D write_docstringdict".split(),
    *_FUNCTIONS,
]


def _start_afresh():
    """Forgets the last run, even slips such as `turtle.speed = 0` that overwrite a function."""
    namespace, original = globals(), _ORIGINAL_GLOBALS
    for name in namespace.keys() - original.keys():
        del namespace[name]
    namespace.update(original)
    _Screen._only = None
    for owner, members in _ORIGINAL_MEMBERS.items():
        if vars(owner) != members:
            for name in vars(owner).keys() - members.keys():
                delattr(owner, name)
            for name, member in members.items():
                if vars(owner).get(name) is not member:
                    setattr(owner, name, member)


_ORIGINAL_MEMBERS = {
    owner: dict(vars(owner))
    for owner in (Turtle, RawTurtle, TPen, TNavigator, _Screen, TurtleScreen, Shape, Vec2D)
}
_ORIGINAL_GLOBALS = {}
_ORIGINAL_GLOBALS.update(globals())
