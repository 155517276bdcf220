import random
def move_tortoise(p):
    i = random.randint(1, 10)
    if 1 <= i <= 5: p += 3
    elif 6 <= i <= 7: p -= 6
    else: p += 1
    return max(p, 1)
def move_hare(p):
    i = random.randint(1, 10)
    if i <= 2: pass
    elif i <= 4: p += 9
    elif i == 5: p -= 12
    elif i <= 8: p += 1
    else: p -= 2
    return max(p, 1)
print("BANG !!!!!\nAND THEY'RE OFF !!!!!")
t = h = 1
while t < 70 and h < 70:
    t = move_tortoise(t)
    h = move_hare(h)
    line = dict.fromkeys(range(1, 71), " ") | {t: "T", h: "OUCH!!!" if t == h else "H"}
    print("".join(list(line.values())[:70]))
if t >= 70 and h >= 70:
    print("It's a tie.")
elif t >= 70:
    print("TORTOISE WINS!!! YAY!!!")
else:
    print("Hare wins. Yuch.")
