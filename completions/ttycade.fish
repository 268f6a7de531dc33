# fish completion for ttycade, from its --help.
set -l overview (ttycade --help 2>/dev/null)
set -l commands (string replace -rf '^  ([a-z]+)\b.*' '$1' -- $overview)
set -l games (printf '%s\n' $overview | sed -n '/^Games/,/^$/s/^  \([a-z]*\).*/\1/p')
set -l at_start "not __fish_seen_subcommand_from $commands"

function __ttycade_options -a condition command
    for line in (ttycade $command --help 2>/dev/null)
        set -l part (string match -r '^  (?:-., )?--([a-z-]+) (\S*) +(.*)' -- $line); or continue
        set -l argument
        switch $part[3]
            case ''
            case '*|*'
                set argument -x -a (string replace -a '|' ' ' $part[3])
            case FILE PATH MOVES
                set argument -r -F
            case '*'
                set argument -x
        end
        complete -c ttycade -n $condition -l $part[2] -d $part[4] $argument
    end
end

complete -c ttycade -f
for line in $overview
    set -l part (string match -r '^  ([a-z]+)\b.*  (\S.*)' -- $line); or continue
    complete -c ttycade -n $at_start -a $part[2] -d $part[3]
    __ttycade_options "__fish_seen_subcommand_from $part[2]" $part[2]
end
__ttycade_options $at_start --help
functions -e __ttycade_options

complete -c ttycade -n '__fish_seen_subcommand_from saver scores' -a "$games"
complete -c ttycade -n '__fish_seen_subcommand_from saver' -a 'aquarium all'
complete -c ttycade -n '__fish_seen_subcommand_from art; and not __fish_seen_subcommand_from check show' -a 'check show'
set -l actions players rename remove ban unban backup check
complete -c ttycade -n "__fish_seen_subcommand_from host; and not __fish_seen_subcommand_from $actions" -a "$actions"
complete -c ttycade -n '__fish_seen_subcommand_from record replay solve check show backup' -F
