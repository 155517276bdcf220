import random
t = h = -100
clock = 0
while t < 100 and h < 100:
    clock += 1
    t = max(-100, t + random.choice([3,3,3,3,3,-5,-5,1,1,1]))
    h = max(-100, h + random.choice([0,0,7,7,-10,1,1,1,-2,-2]))
    print("Tortoise", t, "Hare", h, "Time", clock)
print("Well done, tortoise" if t >= 100 else "Well done, hare")
