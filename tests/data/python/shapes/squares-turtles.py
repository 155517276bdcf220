import random, turtle
SIZE, LEFT = 8, -280
pens = [turtle.Turtle(), turtle.Turtle()]
squares = [1, 1]
moves = [[3,3,3,3,3,-6,-6,1,1,1], [0,0,9,9,-12,1,1,1,-2,-2]]
for i in range(2):
    pens[i].color(random.choice(["red", "blue", "green"]))
    pens[i].up()
    pens[i].goto(LEFT + SIZE, 30 * i)
while max(squares) < 70:
    for i in range(2):
        squares[i] = min(70, max(1, squares[i] + random.choice(moves[i])))
        pens[i].setx(LEFT + SIZE * squares[i])
    if squares[0] == squares[1]:
        pens[0].write("BUMP!")
turtle.write("Draw!" if squares[0] == squares[1] else ["Tortoise", "Hare"][squares.index(70)] + " won")
