import random
t = h = 1
while t < 70 and h < 70:
    input("Press Enter for the next tick")
    a = random.choice([3,3,3,3,3,-6,-6,1,1,1])
    b = random.choice([0,0,9,9,-12,1,1,1,-2,-2])
    t, h = max(1, t + a), max(1, h + b)
    print(f"The tortoise moves {a}. The hare moves {b}.")
    print(f"The tortoise has {70 - t} squares to go and the hare has {70 - h}")
    if t == h: print("It's a tie!")
    elif t > h: print("Tortoise is the winner for now")
    else: print("Hare is the winner for now")
print("Draw" if min(t, h) >= 70 else "Tortoise wins" if t > h else "Hare wins")
