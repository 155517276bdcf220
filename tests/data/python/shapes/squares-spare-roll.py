import random
t = h = 1
while True:
    a = random.choice([3,3,3,3,3,-6,-6,1,1,1])
    b = random.choice([0,0,9,9,-12,1,1,1,-2,-2])
    if t == 70 or h == 70:
        break
    t, h = min(70, max(1, t + a)), min(70, max(1, h + b))
    print("".join("B" if i == t == h else "T" if i == t else "H" if i == h else "-" for i in range(1, 71)))
print("Tortoise and hare win together" if t == h else "Tortoise wins" if t > h else "Hare wins")
