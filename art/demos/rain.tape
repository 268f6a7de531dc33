# The README's rain. From the project's root: ttycade record art/demos/rain.tape
# The backdrop is the text of a tmux pane, as `ttycade saver --pane` would take it.
Output docs/rain.gif
Set Game rain
Set Option style downpour
Set Option backdrop rain-backdrop.txt
Set Option bot
Set Graphics sixel
Set Seed 3

Hide
Sleep 2s
Show
Sleep 8s
