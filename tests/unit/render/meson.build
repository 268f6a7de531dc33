programs = [
  'raster',
]
if have_sixel
  programs += [
    'sixel',
  ]
endif
