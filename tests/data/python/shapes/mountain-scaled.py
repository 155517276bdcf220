import random, turtle
t, h = turtle.Turtle(), turtle.Turtle()
t.up(); h.up()
a = b = -100
t.goto(a * 3, 20); h.goto(b * 3, -20)
while True:
    a += random.choices([3, -5, 1], weights=[50, 20, 30])[0]
    b += random.choices([0, 7, -10, 1, -2], [.2, .2, .1, .3, .2])[0]
    a = max(a, -100)
    b = max(b, -100)
    t.goto(a * 3, 20); h.goto(b * 3, -20)
    if a >= 100:
        print("Slow and steady! The tortoise beat the hare.")
        break
    if b >= 100:
        print("The hare beat the tortoise.")
        break
