programs = [
  'config',
  'paths',
  'scores',
]
