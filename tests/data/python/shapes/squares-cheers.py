import random
t = h = 1
while t < 70 and h < 70:
    t = min(70, max(1, t + random.choice([3,3,3,3,3,-6,-6,1,1,1])))
    h = min(70, max(1, h + random.choice([0,0,9,9,-12,1,1,1,-2,-2])))
    cells = ["-"] * 70
    cells[t - 1] = "t"
    cells[h - 1] = "h" if t != h else "*"
    print("\r" + "".join(cells), random.choice(["Go!", "Wow!", "Hurry!"]), end="")
print()
print("Photo finish: a tie" if t == h else "Victory for the tortoise" if t > h else "Victory for the hare")
