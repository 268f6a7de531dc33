test_files = [
  'held',
  'keymap',
  'parser',
]
