# The README's one moment in three looks. From the project's root:
# ttycade record art/demos/looks.tape
Set Game seabattle
Set Option mode arcade
Set Seed 7

Sleep 1s
Enter
Bot 37.0s
Set Graphics sextant
Screenshot docs/look-sextant.png
Set Graphics unicode
Screenshot docs/look-unicode.png
Set Graphics ascii
Screenshot docs/look-ascii.png
