# The README's launcher, in sextants. From the project's root:
# ttycade record art/demos/launcher.tape
Output docs/launcher.png
Set Graphics sextant
Set Seed 5

Sleep 4s
