import random
t = h = 1
while t < 70 and h < 70:
    a = random.choice([3,3,3,3,3,-6,-6,1,1,1])
    b = random.choice([0,0,9,9,-12,1,1,1,-2,-2])
    t, h = max(1, t + a), max(1, h + b)
    print("Tortoise", "forward" if a > 0 else "back", abs(a), "Hare", "forward" if b > 0 else "back", abs(b))
print("Draw" if min(t, h) >= 70 else "Tortoise wins" if t > h else "Hare wins")
