import turtle as tr, random as rnd
def walk(pen, n):
    for _ in range(abs(n)):
        if -100 <= pen.xcor() + (1 if n > 0 else -1) <= 100:
            pen.forward(1 if n > 0 else -1)
a, b, tag = tr.Turtle(), tr.Turtle(), tr.Turtle()
a.goto(-100, 0); b.goto(-100, 40)
while a.xcor() != 100 and b.xcor() != 100:
    walk(a, rnd.choice([3,3,3,3,3,-5,-5,1,1,1]))
    n = rnd.choice([0,0,7,7,-10,1,1,1,-2,-2])
    if n == 0:
        tag.goto(b.xcor(), 60); tag.write("Zzz")
    walk(b, n)
if a.xcor() == b.xcor():
    print("They tied! The hare thought he had won, but ties go to the tortoise.")
elif a.xcor() == 100:
    print("The hare napped and the tortoise took the win")
else:
    print("The tortoise tried hard and the hare is the winner")
