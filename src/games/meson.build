sources += files('games.c')

subdir('seabattle')
subdir('rain')
subdir('blocks')
