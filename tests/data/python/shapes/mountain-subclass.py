import random
from turtle import Turtle, Screen

class Racer(Turtle):
    def __init__(self, name, lane, steps):
        super().__init__()
        self.name, self.steps = name, steps
        self.penup()
        self.goto(-100, lane)

    def advance(self):
        self.setx(max(-100, self.xcor() + random.choice(self.steps)))

    def home(self):
        return self.xcor() >= 100

def main():
    hare = Racer("Hare", 40, [0, 0, 7, 7, -10, 1, 1, 1, -2, -2])
    tortoise = Racer("Tortoise", 0, [3] * 5 + [-5] * 2 + [1] * 3)
    while not (hare.home() or tortoise.home()):
        for racer in (hare, tortoise):
            racer.advance()
    winner = tortoise if tortoise.home() else hare
    winner.write(f"{winner.name} is the champion!")
    Screen().mainloop()

if __name__ == "__main__":
    main()
