import random, turtle
places = [(-100, -100)]
while max(places[-1]) < 100:
    t, h = places[-1]
    t += random.choice([3, 3, 3, 3, 3, -5, -5, 1, 1, 1])
    h += random.choice([0, 0, 7, 7, -10, 1, 1, 1, -2, -2])
    places.append((max(t, -100), max(h, -100)))
slow, quick = turtle.Turtle(), turtle.Turtle()
for t, h in places:
    slow.goto(t, 0)
    quick.goto(h, 50)
slow.write("And the winner is... the " + ("tortoise" if t >= 100 else "hare"))
