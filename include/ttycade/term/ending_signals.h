/* The signals that ask a program to end, and that are caught so that it can tidy up first. */
#pragma once

/* Ends with 0. */
extern const int ENDING_SIGNALS[];
