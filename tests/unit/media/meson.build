test_files = [
  'frame',
  'gif',
]
