# ttycade's easter egg, for mistyped commands. In ~/.zshrc, after any other handler:
#   eval "$(ttycade egg --hook zsh)"

if [[ -n ${functions[command_not_found_handler]-} &&
    ${functions[command_not_found_handler]} != *_ttycade_previous* ]]; then
    functions -c command_not_found_handler _ttycade_previous
fi

command_not_found_handler() {
    # A handler that was wrapped round this one, and then wrapped in turn, comes back here.
    if [[ -z ${_ttycade_asked-} ]]; then
        local _ttycade_asked=yes
        if [[ -t 0 && -t 1 ]] && whence -p ttycade >/dev/null && command ttycade egg -- "$@"; then
            return 127
        elif typeset -f _ttycade_previous >/dev/null; then
            _ttycade_previous "$@"
            return
        fi
    fi
    print -ru2 -- "zsh: command not found: ${(V)1}"
    return 127
}
