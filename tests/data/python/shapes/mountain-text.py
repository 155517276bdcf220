import random
def lane(letter, x):
    return "." * (x + 100) + letter + "." * (100 - x)
def race(t, h):
    print(lane("T", t))
    print(lane("H", h))
    if t == 100: return "TORTOISE"
    if h == 100: return "HARE"
    t += random.choice([3,3,3,3,3,-5,-5,1,1,1])
    h += random.choice([0,0,7,7,-10,1,1,1,-2,-2])
    return race(min(100, max(-100, t)), min(100, max(-100, h)))
print("And the winner is...", race(-100, -100), sep="\n")
