# The README's launcher, in sextants. From the project's root:
# ttycade record art/demos/launcher.tape
Output docs/launcher.png
Set Graphics sextant
Set Rows 26
Set Seed 5

Sleep 8s
