programs = [
  'ssh_link',
]
