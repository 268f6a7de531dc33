programs = [
  'looks',
]
