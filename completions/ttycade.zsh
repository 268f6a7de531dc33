#compdef ttycade
# zsh completion for ttycade, from its --help.
setopt local_options extended_glob
local line command action
local -a commands games specs match mbegin mend

for line in ${(f)"$($words[1] --help 2>/dev/null)"}; do
    [[ $line == Commands* ]] && games=(${commands%%:*})
    [[ $line == (#b)'  '([a-z]##)*'  '([^ ]*) ]] && commands+=("$match[1]:$match[2]")
done
for line in ${words[2,CURRENT-1]}; do
    [[ -z $command && -n ${(M)commands:#$line:*} ]] && command=$line
done

for line in ${(f)"$($words[1] $command --help 2>/dev/null)"}; do
    [[ $line == (#b)'  '(-?', ')#(--[a-z-]##)' '([^ ]#)' '##(*) ]] || continue
    local option=$match[2] argument=$match[3] help=${match[4]//(#m)[][:]/\\$MATCH}
    case $argument in
    '') specs+=("${option}[$help]") && continue ;;
    *'|'*) action="(${argument//|/ })" ;;
    FILE | PATH | MOVES) action=_files ;;
    *) action=' ' ;;
    esac
    specs+=("*${option}=[$help]:${argument//|/ }:$action")
done

case $command in
saver) specs+=("2:game:($games aquarium all)") ;;
scores) specs+=("2:game:($games)") ;;
art) specs+=('2:action:(check show)' '3:pack:_files') ;;
host) specs+=('2:action:(players rename remove ban unban backup check)' '3:file:_files') ;;
record | replay | solve) specs+=('2:file:_files') ;;
esac
_arguments -S '1:command:{_describe command commands}' $specs
