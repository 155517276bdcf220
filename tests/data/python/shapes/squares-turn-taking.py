import random
at = [1, 1]
tables = [[3,3,3,3,3,-6,-6,1,1,1], [0,0,9,9,-12,1,1,1,-2,-2]]
def show():
    print("".join("B" if i == at[0] == at[1] else "T" if i == at[0] else "H" if i == at[1] else "-" for i in range(1, 71)))
try:
    while 70 not in at:
        for n in (1, 0):
            at[n] = min(70, max(1, at[n] + random.choice(tables[n])))
            show()
except KeyboardInterrupt:
    pass
if at[0] == 70: print("The tortoise crosses the line!")
if at[1] == 70: print("The hare crosses the line!")
