# The README's sea battle. From the project's root: ttycade record art/demos/seabattle.tape
Output docs/seabattle.gif
Set Game seabattle
Set Option mode arcade
Set Graphics sixel
Set Seed 4

Sleep 1s
Enter

# The coast, and an upgrade
Hide
Bot 36s
Show
Bot 2.5s
Hide
Bot 4.5s
Show
Bot 1.5s

# The ice
Hide
Bot 147s
Show
Bot 2.5s

# The volcano
Hide
Bot 141.5s
Show
Bot 3s
