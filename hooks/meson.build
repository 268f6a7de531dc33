sources += custom_target(
  input: ['egg.bash', 'egg.zsh', 'egg.fish'],
  output: 'hooks.c',
  command: [embed, 'EMBEDDED_HOOKS', '@INPUT@'],
  capture: true,
)
