import random
t = h = 0
while True:
    t += random.choice([3,3,3,3,3,-6,-6,1,1,1])
    h += random.choice([0,0,9,9,-12,1,1,1,-2,-2])
    if t < 0: t = 0
    if h < 0: h = 0
    t, h = min(t, 69), min(h, 69)
    track = ["_"] * 70
    track[t] = "T"
    track[h] = "H" if h != t else "BUMP!"
    print(track)
    if t == 69 or h == 69:
        break
print("Dead heat!" if t == h else "Tortoise wins" if t > h else "Hare wins")
