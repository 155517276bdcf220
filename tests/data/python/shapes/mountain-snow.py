import random, turtle
snow = turtle.Turtle()
snow.up()
for flake in range(30):
    snow.goto(random.randint(-200, 200), random.randint(-150, 150))
    snow.dot(random.randint(2, 6), random.choice(["white", "gray"]))
t, h, board = turtle.Turtle(), turtle.Turtle(), turtle.Turtle()
for who, y in ((t, 0), (h, 50), (board, 120)):
    who.up(); who.goto(-100, y)
def roll():
    return random.randint(1, 100)
tp = hp = -100
clock = 0
while max(tp, hp) < 100:
    clock += 1
    r = roll()
    tp = min(100, max(-100, tp + (3 if r <= 50 else -5 if r <= 70 else 1)))
    t.setx(tp)
    r = roll()
    hp = min(100, max(-100, hp + (0 if r <= 20 else 7 if r <= 40 else -10 if r <= 50 else 1 if r <= 80 else -2)))
    h.setx(hp)
    board.clear()
    board.write(f"Time {clock}  Tortoise {tp}  Hare {hp}")
board.goto(0, -80)
board.write("Tortoise wins! Yay!" if tp >= hp else "Hare wins. Yuck.")
board.goto(0, -100)
board.write(f"Time of race: {clock} seconds")
