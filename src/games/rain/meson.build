sources += files(
  'backdrop.c',
  'crowd_view.c',
  'daylight.c',
  'downpour.c',
  'downpour_view.c',
  'house.c',
  'house_view.c',
  'image_pool.c',
  'landscape.c',
  'opening_view.c',
  'rain.c',
  'saucer.c',
  'species.c',
  'walker.c',
  'weather_view.c',
  'world.c',
)

# The order of the creatures' sheets decides which species a seed shows.
sheets += files(
  art / 'creatures-24.sheet',
  art / 'creatures-32.sheet',
  art / 'creatures-32-lively.sheet',
  art / 'creatures-moves.sheet',
  art / 'creatures-sextant.sheet',
  art / 'rain.sheet',
  art / 'rain-props.sheet',
)
