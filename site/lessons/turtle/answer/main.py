import turtle

for _ in range(4):
    turtle.forward(100)
    turtle.right(90)

turtle.left(60)
turtle.forward(100)
turtle.right(120)
turtle.forward(100)
