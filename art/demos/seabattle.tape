# The README's sea battle. From the project's root: ttycade record art/demos/seabattle.tape
Output docs/seabattle.gif
Set Game seabattle
Set Option mode arcade
Set Graphics sixel
Set Seed 7

Sleep 1s
Enter

# Mines by day
Hide
Bot 36.5s
Show
Bot 3.5s

# The boss takes aim
Hide
Bot 28s
Show
Bot 3.5s

# and is sunk
Hide
Bot 25.5s
Show
Bot 4.5s
