# The README's aquarium. From the project's root: ttycade record art/demos/aquarium.tape
Output docs/aquarium.gif
Set Game aquarium
Set Graphics sixel
Set Option density 7
Set Framerate 20

Hide
Sleep 16s
Show
Sleep 7s
