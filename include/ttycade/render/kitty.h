/* What the rest of the program needs to know of the kitty output. */
#pragma once

/* Takes every image off the screen and frees it. Send it before leaving the look or the alternate
 * screen. The second command is for kitty 0.33 and later, where the first spares hidden images. */
#define KITTY_DELETE_IMAGES "\033_Ga=d,d=A,q=2\033\\\033_Ga=d,d=R,x=1,y=99999,q=2\033\\"

/* Beside the images on the screen, the terminal is left holding at most so many, and so much. */
enum { KITTY_MAX_HIDDEN_IMAGES = 2000, KITTY_MAX_HIDDEN_BYTES = 64 * 1000 * 1000 };
