import random, turtle
def move_tortoise(x):
    n = random.randint(1, 10)
    if n <= 5: x += random.randint(1, 3)
    elif n <= 7: x -= random.randint(1, 4)
    else: x += 1
    return min(60, max(0, x))
def move_hare(x):
    n = random.randint(1, 10)
    if n <= 3: x += random.randint(4, 8)
    elif n <= 6: x -= random.randint(2, 5)
    return min(60, max(0, x))
a, b = turtle.Turtle(), turtle.Turtle()
b.sety(40)
t = h = 0
while t < 60 and h < 60:
    t, h = move_tortoise(t), move_hare(h)
    a.setx(t); b.setx(h)
print("Hare wins" if h == 60 else "Tortoise wins")
