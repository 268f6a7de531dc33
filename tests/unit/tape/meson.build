programs = [
  'tape',
]
