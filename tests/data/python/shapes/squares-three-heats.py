import random
for heat in range(3):
    t = h = 1
    while t < 70 and h < 70:
        t = min(70, max(1, t + random.choice([3,3,3,3,3,-6,-6,1,1,1])))
        h = min(70, max(1, h + random.choice([0,0,9,9,-12,1,1,1,-2,-2])))
        print("".join("B" if i == t == h else "T" if i == t else "H" if i == h else "-" for i in range(1, 71)))
    print("Dead heat" if t == h else "The tortoise got there first" if t > h else "The hare got there first")
