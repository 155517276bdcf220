import random
t = h = 1
while t < 70 and h < 70:
    t = max(1, t + random.sample([3,3,3,3,3,-6,-6,1,1,1], 1)[0])
    h = max(1, h + random.sample([0,0,9,9,-12,1,1,1,-2,-2], 1)[0])
    print(t, h)
print("tie" if t >= 70 and h >= 70 else "turtle wins" if t >= 70 else "bunny wins")
