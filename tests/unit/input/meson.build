programs = [
  'held',
  'keymap',
  'parser',
]
