sources += files('games.c', 'list.c')

subdir('seabattle')
subdir('rain')
subdir('blocks')
