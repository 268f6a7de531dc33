programs = [
  'cells',
  'cursed',
  'raster',
]
if have_sixel
  programs += [
    'sixel',
    'sixel_games',
  ]
endif
