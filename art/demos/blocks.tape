# The README's blocks. From the project's root: ttycade record art/demos/blocks.tape
Output docs/blocks.gif
Set Game blocks
Set Graphics sixel
Set PlaybackSpeed 1.25

# A board that the bot clears in 15 moves.
Set Option size 12x12
Set Option kinds 3
Set Seed 13

# Start on a full board: the first frame is what shows before a GIF plays.
Hide
Bot 1.2s
Show
Bot 16.5s
