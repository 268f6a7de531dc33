# The README's sea battle. From the project's root: ttycade record art/demos/seabattle.tape
Output docs/seabattle.gif
Set Game seabattle
Set Option mode arcade
Set Graphics sixel
Set Seed 7

Sleep 1.5s
Enter
Hide
Bot 35s
Show
Bot 8s
