tickets = int(input("How many tickets? "))
