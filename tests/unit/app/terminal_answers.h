/* Terminals' replies to the probe, with each round on a line or two of its own. */
#pragma once

// clang-format off
#define NARROW "\033[2;4R"
#define BLACK "\033]11;rgb:0000/0000/0000\033\\"
#define NAME(text) "\033P>|" text "\033\\"
#define PEN(text) "\033P" text "\033\\"
#define KITTY_OK "\033_Gi=31;OK\033\\"

/* Recorded from the terminals themselves. */

#define XTERM_DA1 "\033[?64;1;2;6;9;15;16;17;18;21;22;28c"
#define XTERM_AFTER_GLYPHS                                                                         \
    BLACK "\033[>41;379;0c" NAME("XTerm(379)") "\033[?1;3S\033[?2;3S" XTERM_DA1                    \
    PEN("1$r0;48:2::1:2:3m") "\033[?2026;0$y\033[?1016;2$y" XTERM_DA1
#define XTERM NARROW XTERM_AFTER_GLYPHS
#define XTERM_CJK "\033[2;6R" XTERM_AFTER_GLYPHS
#define XTERM_LATIN1 "\033[2;5R" XTERM_AFTER_GLYPHS

#define VT340_DA1 "\033[?63;1;2;4;6;9;15;16;22;28c"
#define XTERM_VT340                                                                                \
    NARROW BLACK "\033[>19;379;0c" NAME("XTerm(379)") "\033[?1;0;1024S\033[?2;0;1000;1000S"        \
    VT340_DA1                                                                                      \
    PEN("1$r0;48:2::1:2:3m") "\033[?2026;0$y\033[?1016;2$y\033[4;1R" VT340_DA1

#define MLTERM_DA1 "\033[?63;1;2;3;4;6;7;15;18;22;29c"
#define MLTERM                                                                                     \
    NARROW BLACK "\033[>24;279;0c\033[?1;0;1024S\033[?1;3;0S\033[6;19;10t" MLTERM_DA1              \
    PEN("1$r0;48;5;16m") "\033[?2026;0$y\033[5;1R" MLTERM_DA1

#define FOOT                                                                                       \
    NARROW "\033]11;rgb:1111/1111/1111\033\\\033[>1;011301;0c" NAME("foot(1.13.1)")                \
    "\033[?31u\033[?1;0;1024S\033[?2;0;10000;10000S\033[6;19;10t\033[?62;4;22c"                    \
    PEN("1$r0;48:2::1:2:3m") "\033[?2026;2$y\033[?1016;2$y\033[4;1R\033[?62;4;22c"

#define KITTY                                                                                      \
    NARROW BLACK "\033[>1;4000;26c" NAME("kitty(0.26.5)") "\033[?31u\033[6;18;9t\033[?62;c"        \
    PEN("1$r48:2:1:2:3m") "\033[?2026;2$y\033[?1016;2$y" KITTY_OK "\033[?62;c"

#define KONSOLE                                                                                    \
    NARROW "\033]11;rgb:2323/2626/2727\033\\\033[>1;115;0c" NAME("Konsole 22.12.3")                \
    "\033[?1;0;256S\033[?2;0;16384;16384S\033[6;17;8t\033[?62;1;4c"                                \
    KITTY_OK "\033[?62;1;4c"

#define VTE                                                                                        \
    NARROW BLACK "\033[>65;7006;1c\033[?1;1S\033[?2;1S\033[?65;1;9c"                               \
    PEN("0$r") "\033[?2026;4$y\033[?65;1;9c"

#define ALACRITTY_0_11                                                                             \
    NARROW "\033]11;rgb:1d1d/1f1f/2121\033\\\033[>0;1700;1c\033[?6c"                               \
    "\033[?6c"

#define XTERM_JS_IMAGES                                                                            \
    NARROW BLACK "\033[>0;276;0c\033[?1;0;256S\033[?2;0;4096;4096S\033[6;19;10t\033[?62;4;9;22c"   \
    PEN("1$r0m") "\033[?2026;2$y\033[4;1R\033[?62;4;9;22c"

#define URXVT                                                                                      \
    NARROW "\033[>85;95;0c\033[?1;2c"                                                              \
    "\033[?2026;0$y\033[?1;2c"

#define PUTTY NARROW "\033[>0;136;0c\033[?6c"
#define TMUX_3_3 NARROW "\033[>84;0;0c" NAME("tmux 3.3a") "\033[?1;2c"
#define TMUX_3_6                                                                                   \
    NARROW BLACK "\033[>84;0;0c" NAME("tmux 3.6a") "\033[?1;0;1024S\033[?2;3;0S\033[6;32;16t"      \
    "\033[?1;2;4c"
#define SCREEN NARROW "\033[>83;40900;0c\033[?1;2c"
#define ZELLIJ                                                                                     \
    NARROW BLACK "\033[>0;4301;1c" NAME("Zellij(4301)") "\033[?0u\033[?1;0;65536S\033[?62;4c"

/* Put together from these terminals' sources and from published reports: only what identifies them
 * and what they claim. */

#define GHOSTTY                                                                                    \
    NARROW "\033[>1;10;0c" NAME("ghostty 1.1.3") "\033[?62;22c"                                    \
    KITTY_OK "\033[?62;22c"
#define WEZTERM                                                                                    \
    NARROW NAME("WezTerm 20240203-110809") "\033[?65;4;6;18;22c"                                   \
    KITTY_OK "\033[?65;4;6;18;22c"
#define ITERM2 NARROW "\033[>41;2500;0c" NAME("iTerm2 3.5.2") "\033[?64;1;2;4;6;17;18;21;22c"
#define ITERM2_3_6_7                                                                               \
    NARROW "\033[>41;2500;0c" NAME("iTerm2 3.6.7") "\033[?64;1;2;4;6;17;18;21;22c"                 \
    KITTY_OK "\033[?64;1;2;4;6;17;18;21;22c"
#define XTERM_JS_KITTY                                                                             \
    NARROW "\033[>0;276;0c" NAME("xterm.js(6.1.0)") "\033[?62;4;9;22c"                             \
    KITTY_OK "\033[?62;4;9;22c"
#define WINDOWS_TERMINAL                                                                           \
    NARROW "\033[>0;10;1c\033[6;20;10t\033[?61;4;6;7;14;21;22;23;24;28;32;42c"
#define ALACRITTY_0_13_1 NARROW "\033[>0;2100;1c\033[?6c"
#define ALACRITTY_0_13_2 NARROW "\033[>0;2300;1c\033[?6c"
#define XTERM_JS NARROW "\033[>0;276;0c\033[?1;2c" PEN("1$r0m") "\033[?1;2c"
#define TERMINAL_APP NARROW "\033[>1;95;0c\033[?1;2c"
#define VTE_0_76 NARROW NAME("VTE(7600)") "\033[?61;1;21;22c"
#define MOSH NARROW "\033[>1;10;0c\033[?62c"
// clang-format on
