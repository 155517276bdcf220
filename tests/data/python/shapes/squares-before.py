import random
def show(t, h):
    print("Tortoise: " + "-" * (t - 1) + "T")
    print("Hare:     " + "-" * (h - 1) + "H")
    print()
t = h = 1
while t < 70 and h < 70:
    show(t, h)
    t = max(1, t + random.choice([3,3,3,3,3,-6,-6,1,1,1]))
    h = max(1, h + random.choice([0,0,9,9,-12,1,1,1,-2,-2]))
if min(t, h) >= 70: print("Tie game")
elif t >= 70: print("Tortoise wins, hare loses")
else: print("Hare wins, tortoise loses")
