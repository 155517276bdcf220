import random
def race():
    t = h = 1
    while t < 70 and h < 70:
        t = min(70, max(1, t + random.choice([3,3,3,3,3,-6,-6,1,1,1])))
        h = min(70, max(1, h + random.choice([0,0,9,9,-12,1,1,1,-2,-2])))
        print("".join("OUCH!!!" if i == t == h else "T" if i == t else "H" if i == h else "." for i in range(1, 71)))
    return "tie" if t == h else "tortoise" if t > h else "hare"
score = {"tortoise": 0, "hare": 0, "tie": 0}
while True:
    result = race()
    score[result] += 1
    print("A tie!" if result == "tie" else f"The {result} wins!")
    print("Tortoise wins:", score["tortoise"], "Hare wins:", score["hare"], "Ties:", score["tie"])
    if input("Play again? (y/n) ").lower() == "n":
        break
