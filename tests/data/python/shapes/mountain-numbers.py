from random import randint
t = h = -100
clock = 0
while t < 100 and h < 100:
    clock += 1
    a, b = randint(1, 10), randint(1, 10)
    t = max(-100, t + (3 if a <= 5 else -5 if a <= 7 else 1))
    h = max(-100, h + (0 if b <= 2 else 7 if b <= 4 else -10 if b == 5 else 1 if b <= 8 else -2))
    print(f"Second {clock}: tortoise at {t}, hare at {h}")
if t >= 100 and h >= 100:
    print("It's a tie, so the tortoise wins!")
elif t >= 100:
    print("The hare loses.")
else:
    print("The tortoise loses.")
