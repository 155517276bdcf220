import random
at = {"Snail": 10, "Fox": 0, "Frog": 0}
def step(name):
    n = random.randint(1, 20)
    if name == "Snail": return 1 if n <= 17 else 2
    if name == "Fox": return 5 if n <= 9 else -3 if n <= 16 else 0
    return 8 if n <= 5 else -1
while max(at.values()) < 50:
    for name in at:
        at[name] = max(0, at[name] + step(name))
    for name in at:
        print(name.ljust(6) + "." * at[name] + "@")
home = [name for name in at if at[name] >= 50]
print("A draw" if len(home) > 1 else home[0] + " wins")
