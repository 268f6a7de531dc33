programs = [
  'sheet',
  'ansi',
  'fit',
  'packs',
]
if have_png
  programs += 'png_packs'
endif
