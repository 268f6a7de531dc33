# The README's blocks. From the project's root: ttycade record art/demos/blocks.tape
Output docs/blocks.gif
Set Game blocks
Set Graphics sixel
Set Seed 3

# Start on a full board: the first frame is what shows before a GIF plays.
Hide
Sleep 2s
Show
Bot 7s
Sleep 400ms
Space
Sleep 1.2s
