programs = [
  'replay',
  'tape',
]
