/* The text of the tmux pane that the program was started in. */
#pragma once

/* NULL outside tmux, or if tmux does not give it promptly. The caller frees it. */
char *tmux_pane_capture(void);
