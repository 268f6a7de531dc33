programs = [
  'versus',
  'visitors',
  'watching',
]
