import random
def roll(low, high):
    return random.randint(low, high)
t = h = 0
while t < 60 and h < 60:
    n = roll(1, 10)
    t = max(0, t + (roll(1, 3) if n <= 5 else -roll(1, 4) if n <= 7 else 1))
    n = roll(1, 10)
    h = max(0, h + (roll(4, 8) if n <= 3 else -roll(2, 5) if n <= 6 else 0))
    print(f"T={t} H={h}")
print("Hare wins" if h >= 60 else "Tortoise wins")
