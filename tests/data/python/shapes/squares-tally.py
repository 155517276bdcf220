import random
wins = {"Tortoise": 0, "Hare": 0}
t = h = 1
while t < 70 and h < 70:
    t = min(70, max(1, t + random.choice([3,3,3,3,3,-6,-6,1,1,1])))
    h = min(70, max(1, h + random.choice([0,0,9,9,-12,1,1,1,-2,-2])))
    print("T:", "." * (t - 1) + "T" + "." * (70 - t))
    print("H:", "." * (h - 1) + "H" + "." * (70 - h))
if t == h: print("It's a tie. Will the tortoise win next?")
else:
    name = "Tortoise" if t > h else "Hare"
    wins[name] += 1
    print(name, "wins!")
for name in wins:
    print(f"{name} has won {wins[name]} races")
