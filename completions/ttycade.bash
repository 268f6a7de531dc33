# bash completion for ttycade, from its --help.
_ttycade() {
    local program=$1 current=$2 previous=$3 word command='' help words=''
    local overview commands argument
    overview=$("$program" --help 2>/dev/null)
    commands=$(sed -n 's/^  \([a-z]\{1,\}\)\(, \([a-z]*\)\)\{0,1\} .*/\1 \3/p' <<<"$overview" | xargs)
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -z $command && -n $word && " $commands " == *" $word "* ]] && command=$word
    done
    help=$("$program" ${command:+"$command"} --help 2>/dev/null)

    # bash splits --option=value into three words.
    [[ $current == = ]] && current=''
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    argument=$(awk -F '  +' -v option="$previous" '
        { count = split($2, part, /,? /) }
        count > 1 && part[count] !~ /^-/ && (part[1] == option || part[count - 1] == option) {
            print part[count]
        }' <<<"$help")

    if [[ $argument == *'|'* ]]; then
        words=${argument//|/ }
    elif [[ -n $argument ]]; then
        return
    elif [[ $current == -* ]]; then
        words=$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")
    elif [[ -z $command ]]; then
        words=$commands
    elif [[ $command == saver || $command == scores ]]; then
        words=$(sed -n '/^Games/,/^$/s/^  \([a-z]*\).*/\1/p' <<<"$overview")
        [[ $command == saver ]] && words+=' aquarium all'
    elif [[ $previous == art ]]; then
        words='check show'
    elif [[ $previous == host ]]; then
        words='players rename remove ban unban backup check'
    fi
    # shellcheck disable=SC2207 # none of the words has a blank, and macOS's bash has no mapfile
    COMPREPLY=($(compgen -W "$words" -- "$current"))
}
complete -o default -F _ttycade ttycade
