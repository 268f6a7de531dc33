sources += files('games.c', 'list.c', 'saver_scenes.c')

subdir('seabattle')
subdir('rain')
subdir('blocks')
subdir('aquarium')
