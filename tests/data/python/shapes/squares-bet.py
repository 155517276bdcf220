import random, sys
random.seed()
name = input("What is your name? ")
stake = int(input("How many coins do you bet? "))
pick = ""
while pick not in ("t", "h"):
    pick = input("Pick a racer (t/h): ").lower()
t = h = 1
while True:
    t = min(70, max(1, t + random.choice([3,3,3,3,3,-6,-6,1,1,1])))
    h = min(70, max(1, h + random.choice([0,0,9,9,-12,1,1,1,-2,-2])))
    print(" ".join("X" if i == t == h else "T" if i == t else "H" if i == h else "_" for i in range(1, 71)))
    if t == h == 70: sys.exit("It is a tie")
    if t == 70: print("Tortoise wins!"); sys.exit()
    if h == 70: print("Hare wins!"); sys.exit()
