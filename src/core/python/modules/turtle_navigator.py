"""A turtle's public methods for moving and turning."""

import math

from turtle_values import Vec2D, finite


def _point_of(x, y):
    if y is not None:
        return x, y
    if isinstance(x, TNavigator):
        return x._turtle_state.x, x._turtle_state.y
    try:
        x, y = x
    except (TypeError, ValueError):
        raise TypeError(f"a position needs two numbers, x and y, not {x!r}") from None
    return x, y


class TNavigator:
    def forward(self, distance):
        self._turtle_state.advance(distance)

    def back(self, distance):
        self._turtle_state.advance(-distance)

    def left(self, angle):
        self._turtle_state.turn(self._turtle_state.to_degrees(angle))

    def right(self, angle):
        self._turtle_state.turn(-self._turtle_state.to_degrees(angle))

    def goto(self, x, y=None):
        self._turtle_state.move_to(*_point_of(x, y))

    def setx(self, x):
        self._turtle_state.move_to(x, self._turtle_state.y)

    def sety(self, y):
        self._turtle_state.move_to(self._turtle_state.x, y)

    def teleport(self, x=None, y=None, *, fill_gap=False):
        state = self._turtle_state
        x, y = state.x if x is None else x, state.y if y is None else y
        finite(x)
        finite(y)
        breaks_fill = state.fill_path is not None and not fill_gap
        if breaks_fill:
            state.end_fill()
        state.place(x, y)
        state.report_jump()
        if breaks_fill:
            state.begin_fill()

    def setheading(self, to_angle):
        state = self._turtle_state
        state.turn_to(state.swap_compass(state.to_degrees(to_angle)))

    def home(self):
        state = self._turtle_state
        state.move_to(0, 0)
        state.turn_to(state.home_heading())

    def circle(self, radius, extent=None, steps=None):
        state = self._turtle_state
        radius = finite(radius)
        degrees = 360.0 if extent is None else state.to_degrees(extent)
        if steps is None:
            steps = 1 + int(min(11 + abs(radius) / 6, 59) * abs(degrees) / 360)
        state.walk_arc(radius, degrees, steps)

    def position(self):
        return Vec2D(self._turtle_state.x, self._turtle_state.y)

    def xcor(self):
        return self._turtle_state.x

    def ycor(self):
        return self._turtle_state.y

    def heading(self):
        state = self._turtle_state
        return state.to_units(state.swap_compass(state.heading))

    def towards(self, x, y=None):
        state = self._turtle_state
        x, y = _point_of(x, y)
        return state.to_units(state.swap_compass(math.degrees(math.atan2(y - state.y, x - state.x))))

    def distance(self, x, y=None):
        x, y = _point_of(x, y)
        return math.hypot(x - self._turtle_state.x, y - self._turtle_state.y)

    def degrees(self, fullcircle=360.0):
        self._turtle_state.full_circle = finite(fullcircle)

    def radians(self):
        self._turtle_state.full_circle = math.tau

    fd = forward
    bk = backward = back
    lt = left
    rt = right
    setpos = setposition = goto
    seth = setheading
    pos = position
