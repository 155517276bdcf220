import random
T = {1: 3, 2: 3, 3: 3, 4: 3, 5: 3, 6: -6, 7: -6, 8: 1, 9: 1, 10: 1}
H = {1: 0, 2: 0, 3: 9, 4: 9, 5: -12, 6: 1, 7: 1, 8: 1, 9: -2, 10: -2}
roll = lambda: int(random.random() * 10) + 1
t = h = tick = 1
print("T = tortoise, H = hare. First to 70 wins!")
while t < 70 and h < 70:
    h = min(70, max(1, h + H[roll()]))
    t = min(70, max(1, t + T[roll()]))
    s = "-" * 70
    s = s[:t - 1] + "T" + s[t:]
    s = s[:h - 1] + ("B" if t == h else "H") + s[h:]
    print(f"Tick {tick}: [{s}]")
    tick += 1
print("Nobody wins, it is a draw" if t == h else "T wins" if t == 70 else "H wins")
