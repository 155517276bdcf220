import random, turtle
screen = turtle.Screen()
screen.tracer(0)
pos = {"tortoise": -100, "hare": -100}
table = {"tortoise": [3,3,3,3,3,-5,-5,1,1,1], "hare": [0,0,7,7,-10,1,1,1,-2,-2]}
pens = {name: turtle.Turtle() for name in pos}
def draw():
    for lane, name in enumerate(pos):
        pens[name].up()
        pens[name].goto(pos[name], lane * 40)
    screen.update()
def tick():
    for name in pos:
        pos[name] = max(-100, pos[name] + table[name][random.randrange(10)])
    draw()
    for name in pos:
        if pos[name] >= 100:
            print("The", name, "reached the top first")
            return
    screen.ontimer(tick, 100)
draw()
tick()
screen.mainloop()
