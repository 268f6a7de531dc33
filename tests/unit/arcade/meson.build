test_files = [
  'connection',
  'versus',
  'visitors',
  'watching',
]
