# The README's rain. From the project's root: ttycade record art/demos/rain.tape
Output docs/rain.gif
Set Game rain
Set Graphics sixel
Set Seed 3

Hide
Sleep 1s
Show
Sleep 6s
