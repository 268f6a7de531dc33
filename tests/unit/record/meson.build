programs = [
  'gif',
  'replay',
  'tape',
]
