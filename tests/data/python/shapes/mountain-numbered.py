import random, turtle
racers = [turtle.Turtle(), turtle.Turtle()]
tables = [[3,3,3,3,3,-5,-5,1,1,1], [0,0,7,7,-10,1,1,1,-2,-2]]
for n, racer in enumerate(racers):
    racer.goto(-100, 40 * n)
winner = None
while winner is None:
    for n, racer in enumerate(racers):
        racer.setx(max(-100, racer.xcor() + random.choice(tables[n])))
        if racer.xcor() >= 100:
            winner = n + 1
            break
print("Racer", winner, "wins")
