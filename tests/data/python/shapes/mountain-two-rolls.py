import random, turtle
t, h = turtle.Turtle(), turtle.Turtle()
t.up(); h.up(); t.goto(-100, 0); h.goto(-100, 40)
while t.xcor() < 100 and h.xcor() < 100:
    if random.randint(1, 2) == 1:
        step = 3
    else:
        step = -5 if random.randint(1, 5) <= 2 else 1
    t.setx(max(-100, t.xcor() + step))
    step = 0
    if random.randint(1, 5) > 1:
        step = random.choice([7, 7, -10, 1, 1, 1, -2, -2])
    h.setx(max(-100, h.xcor() + step))
print("tortoise wins" if t.xcor() >= 100 else "hare wins")
