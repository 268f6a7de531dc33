programs = [
  'launcher',
  'looks',
]
