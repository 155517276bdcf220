import random, turtle
def climber(x):
    c = turtle.Turtle()
    c.penup(); c.goto(x, 0); c.left(90); c.pendown()
    return c
def tortoise_step():
    r = random.random()
    if r < 0.5: return 3
    if r < 0.7: return -5
    return 1
def hare_step():
    r = random.random()
    if r < 0.2: return 0
    if r < 0.4: return 7
    if r < 0.5: return -10
    if r < 0.8: return 1
    return -2
t, h = climber(-30), climber(30)
while t.ycor() < 199.5 and h.ycor() < 199.5:
    for c, step in ((t, tortoise_step()), (h, hare_step())):
        c.forward(step)
        if c.ycor() < 0:
            c.sety(0)
turtle.write("Winner: " + ("Tortoise" if t.ycor() > 199.5 else "Hare"))
