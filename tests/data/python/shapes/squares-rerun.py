import random
def race():
    t = h = 1
    print("On your marks")
    while t < 70 and h < 70:
        t = min(70, max(1, t + random.choice([3,3,3,3,3,-6,-6,1,1,1])))
        h = min(70, max(1, h + random.choice([0,0,9,9,-12,1,1,1,-2,-2])))
        row = [" "] * 71
        row[t], row[h] = "T", "H"
        if t == h: row[t] = "BUMP!"
        print("|" + "".join(row[1:]) + "|")
    if t == h:
        print("It's a tie! Racing again.")
        race()
    else:
        print("The winner is the", "tortoise" if t > h else "hare")
race()
