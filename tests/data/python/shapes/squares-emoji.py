import random, time, os
class Animal:
    def __init__(self, name, icon, steps, weights):
        self.name, self.icon, self.steps, self.weights, self.square = name, icon, steps, weights, 1
    def move(self):
        self.square = min(70, max(1, self.square + random.choices(self.steps, self.weights, k=1)[0]))
    def __str__(self):
        return f"{self.name:9}|" + " " * (self.square - 1) + self.icon + " " * (70 - self.square) + "|🏁"
animals = [Animal("Tortoise", "🐢", [3, -6, 1], [5, 2, 3]), Animal("Hare", "🐇", [0, 9, -12, 1, -2], [2, 2, 1, 3, 2])]
input("Press Enter to start")
while all(a.square < 70 for a in animals):
    os.system("cls" if os.name == "nt" else "clear")
    print("=" * 82)
    for a in animals:
        a.move()
        print(a)
    time.sleep(0.2)
home = [a.name for a in animals if a.square == 70]
print(" and ".join(home), "both win!" if len(home) == 2 else "wins!")
