test_files = [
  'replay',
]
