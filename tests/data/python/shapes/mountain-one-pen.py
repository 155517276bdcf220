import random, turtle
sign, pen = turtle.Turtle(), turtle.Turtle()
sign.goto(100, 90)
pen.up()
t = h = -100
while t < 100 and h < 100:
    t = max(-100, t + random.choice([3,3,3,3,3,-5,-5,1,1,1]))
    h = max(-100, h + random.choice([0,0,7,7,-10,1,1,1,-2,-2]))
    pen.clear()
    pen.goto(t, 0); pen.dot(10, "green")
    pen.goto(h, 40); pen.dot(10, "brown")
sign.write("🐢🏆" if t >= 100 else "🐇🏆")
