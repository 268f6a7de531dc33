sources += files('aquarium.c', 'tank.c', 'view.c')

sheets += files(art / 'aquarium.sheet')
