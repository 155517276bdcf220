import random, turtle
bet = input("Who will win, tortoise or hare? ")
t, h = turtle.Turtle(), turtle.Turtle()
t.up(); h.up(); t.goto(-100, 0); h.goto(-100, 30)
x = y = -100
while x < 100 and y < 100:
    r = random.uniform(0, 100)
    if r < 20: print("The hare is asleep")
    elif r < 40: y += 7
    elif r < 50: y -= 10
    elif r < 80: y += 1
    else: y -= 2
    r = random.uniform(0, 100)
    x += 3 if r < 50 else -5 if r < 70 else 1
    x, y = max(x, -100), max(y, -100)
    t.setx(x); h.setx(y)
    print("The hare is winning" if y > x else "The tortoise is winning" if x > y else "Neck and neck, a tie so far")
winner = "tortoise" if x >= 100 else "hare"
print("The " + winner + " won the race")
print("You win your bet" if bet == winner else "You lose your bet")
