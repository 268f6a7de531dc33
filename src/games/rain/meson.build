sources += files(
  'backdrop.c',
  'house.c',
  'house_view.c',
  'rain.c',
  'species.c',
)

# The order of the creatures' sheets decides which species a seed shows.
sheets += files(
  art / 'creatures-24.sheet',
  art / 'creatures-32.sheet',
  art / 'creatures-32-lively.sheet',
  art / 'rain.sheet',
)
