import random
t = h = 1
while t < 70 and h < 70:
    t = min(70, max(1, t + random.choice([3,3,3,3,3,-6,-6,1,1,1])))
    h = min(70, max(1, h + random.choice([0,0,9,9,-12,1,1,1,-2,-2])))
    print(" ".join("OUCH" if i == t == h else "T" if i == t else "H" if i == h else str(i) for i in range(1, 71)))
print("Tie" if t == h else "Tortoise wins" if t > h else "Hare wins")
