# The README's launcher, in half blocks. From the project's root:
# ttycade record art/demos/launcher.tape
Output docs/launcher.png
Set Seed 5

Sleep 1s
