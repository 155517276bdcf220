import random, turtle
a, b = turtle.Turtle(), turtle.Turtle()
a.goto(100, 0); b.goto(100, 40)
a.left(180); b.left(180)
t = h = -100
while t < 100 and h < 100:
    t = max(-100, t + random.choice([3,3,3,3,3,-5,-5,1,1,1]))
    h = max(-100, h + random.choice([0,0,7,7,-10,1,1,1,-2,-2]))
    a.setx(-t * 2.5); b.setx(-h * 2.5)
print("Tortoise wins" if t >= 100 else "Hare wins")
print("In the fable, the tortoise won. Thanks for playing!")
