import random
t = h = 1
while t < 70 and h < 70:
    t = min(70, max(1, t + random.choice([3,3,3,3,3,-6,-6,1,1,1])))
    h = min(70, max(1, h + random.choice([0,0,9,9,-12,1,1,1,-2,-2])))
    print("Tortoise [" + ("#" * t).ljust(70, ".") + "]")
    print("Hare     [" + ("#" * h).ljust(70, ".") + "]")
if t == 70: print("The tortoise has finished")
if h == 70: print("The hare has finished")
print("Too close to call: a draw" if t == h else "The hare was beaten by the tortoise" if t > h else "The tortoise lost to the hare")
