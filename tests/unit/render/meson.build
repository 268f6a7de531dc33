programs = [
  'cells',
  'raster',
  'cursed',
]
if have_sixel
  programs += [
    'sixel',
    'sixel_games',
  ]
endif
