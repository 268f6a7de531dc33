# Each script learns the commands and options from --help, and lists only the actions of
# `art` and `host`, the saver's own names and which commands take a file.
foreach script, path : {
  'ttycade.bash': 'bash-completion/completions/ttycade',
  'ttycade.zsh': 'zsh/site-functions/_ttycade',
  'ttycade.fish': 'fish/vendor_completions.d/ttycade.fish',
}
  install_data(script, rename: path, install_dir: get_option('datadir'))
endforeach
