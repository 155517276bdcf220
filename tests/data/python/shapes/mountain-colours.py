import random, turtle
a, b = turtle.Turtle(), turtle.Turtle()
a.color("green"); b.color("red")
a.goto(-100, 0); b.goto(-100, 40)
while a.xcor() < 100 and b.xcor() < 100:
    a.setx(max(-100, a.xcor() + random.choice([3,3,3,3,3,-5,-5,1,1,1])))
    b.setx(max(-100, b.xcor() + random.choice([0,0,7,7,-10,1,1,1,-2,-2])))
print("Green turtle wins" if a.xcor() >= 100 else "Red turtle wins")
