# ttycade's easter egg, for mistyped commands. In ~/.bashrc, after any other handler:
#   eval "$(ttycade egg --hook bash)"

_ttycade_handler=$(declare -f command_not_found_handle || true)
if [[ -n $_ttycade_handler && $_ttycade_handler != *_ttycade_previous* ]]; then
    eval "_ttycade_previous${_ttycade_handler#command_not_found_handle}"
fi
unset _ttycade_handler

command_not_found_handle() {
    # A handler that was wrapped round this one, and then wrapped in turn, comes back here.
    if [[ -z ${_ttycade_asked-} ]]; then
        local _ttycade_asked=yes
        if [[ -t 0 && -t 1 ]] && type -P ttycade >/dev/null &&
            command ttycade egg -- "$@"; then
            return 127
        elif declare -f _ttycade_previous >/dev/null; then
            _ttycade_previous "$@"
            return
        fi
    fi
    printf '%s: %s: command not found\n' "${0##*/}" "${1//[[:cntrl:]]/?}" >&2
    return 127
}
