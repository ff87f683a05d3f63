tickets = int(input("How many tickets? "))
print("That costs", tickets * 4, "coins.")
