import random, turtle
def go(who, steps):
    who.goto(min(100, max(-100, who.xcor() + steps)), who.ycor())
tom, harry = turtle.Turtle(), turtle.Turtle()
for who, y, name in ((tom, 0, "Tortoise"), (harry, 60, "Hare")):
    who.up(); who.goto(-160, y); who.write(name); who.goto(-100, y)
for second in range(1, 100000):
    n = random.randrange(1, 11)
    if n in (1, 2): pass
    elif n in (3, 4): go(harry, 7)
    elif n == 5: go(harry, -10)
    elif n in (6, 7, 8): go(harry, 1)
    else: go(harry, -2)
    n = random.randrange(1, 11)
    if n % 2: go(tom, 3)
    elif n < 5: go(tom, -5)
    else: go(tom, 1)
    if tom.xcor() == 100 or harry.xcor() == 100:
        break
winner = tom if tom.xcor() == 100 else harry
winner.goto(0, -80)
winner.write("Tortoise wins!" if winner is tom else "Rabbit wins!")
for spin in range(8):
    winner.right(45); winner.forward(10)
