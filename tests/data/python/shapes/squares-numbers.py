import random
tortoise = hare = 1
while tortoise < 70 and hare < 70:
    r = random.randint(1, 10)
    step = 3 if r <= 5 else -6 if r <= 7 else 1
    tortoise = max(1, tortoise + step)
    print("Tortoise rolled", r, "and is on square", tortoise)
    r = random.randint(1, 10)
    step = 0 if r <= 2 else 9 if r <= 4 else -12 if r == 5 else 1 if r <= 8 else -2
    hare = max(1, hare + step)
    print("Hare rolled", r, "and is on square", hare)
if tortoise >= 70 and hare >= 70: print("They tied")
elif hare >= 70: print("Sorry tortoise, the hare won")
else: print("Sorry hare, the tortoise won")
