test_files = [
  'tape',
]
