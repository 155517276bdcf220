import random, turtle
def place(who, x, above):
    who.goto(x, (x + 100) / 2 + above)
t, h = turtle.Turtle(), turtle.Turtle()
x = y = -100
place(t, x, 0); place(h, y, 30)
while x < 100 and y < 100:
    x = max(-100, x + random.choice([3,3,3,3,3,-5,-5,1,1,1]))
    place(t, x, 0)
    y = max(-100, y + random.choice([0,0,7,7,-10,1,1,1,-2,-2]))
    place(h, y, 30)
print("Tortoise:", x, "Hare:", y)
print("Congratulations, tortoise!" if x >= 100 else "Congratulations, hare!")
