sources += files(
  'terminfo.c',
  'pens.c',
  'palette.c',
  'grid.c',
  'display.c',
  'cursed.c',
  'canvas.c',
  'damage.c',
  'font.c',
  'raster.c',
  'sixel.c',
  'sixel_image.c',
)

compile_terminfo = find_program('../../scripts/compile-terminfo')
entries = []
foreach name : ['ttycade-256', 'ttycade-direct']
  entries += custom_target(
    input: 'ttycade.terminfo',
    output: name,
    command: [compile_terminfo, '@INPUT@', name],
    capture: true,
  )
endforeach
sources += custom_target(
  input: entries,
  output: 'entries.c',
  command: [embed, 'EMBEDDED_TERMINFO', '@INPUT@'],
  capture: true,
)
