programs = [
  'ansi',
  'fit',
  'packs',
  'sheet',
]
if have_png
  programs += 'png_packs'
endif
