test_files = [
  'quality',
  'cpu_budget',
  'link',
  'tmux_report',
]
