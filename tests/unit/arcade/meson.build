test_files = [
  'versus',
  'visitors',
  'watching',
]
