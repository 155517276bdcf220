import random
t = h = -100
while t < 100 and h < 100:
    t = min(100, max(-100, t + random.choice([3,3,3,3,3,-5,-5,1,1,1])))
    h = min(100, max(-100, h + random.choice([0,0,7,7,-10,1,1,1,-2,-2])))
    print(" " * ((t + 100) // 4) + "T")
    print(" " * ((h + 100) // 4) + "H")
print("Tortoise wins" if t == 100 else "Hare wins")
