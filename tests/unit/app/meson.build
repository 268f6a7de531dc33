programs = [
  'launcher',
  'looks',
  'match',
]
