test_files = [
  'cpu_budget',
  'link',
  'quality',
  'tmux',
  'tmux_report',
]
