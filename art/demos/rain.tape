# The README's rain. From the project's root: ttycade record art/demos/rain.tape
# The backdrop is a tmux window of two panes, from `tmux capture-pane -e` in a second tmux around it.
Output docs/rain.gif
Set Game rain
Set Option style downpour
Set Option backdrop rain-backdrop.ans
Set Option bot
Set Graphics sixel
Set Seed 5

Hide
Sleep 2s
Show
Sleep 8s
