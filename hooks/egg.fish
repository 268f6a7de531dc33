# ttycade's easter egg, for mistyped commands. In config.fish, after any other handler:
#   ttycade egg --hook fish | source

if functions -q fish_command_not_found
    and not functions fish_command_not_found | string match -q '*_ttycade_previous*'
    functions -e _ttycade_previous
    functions -c fish_command_not_found _ttycade_previous
end

function fish_command_not_found
    # A handler that was wrapped round this one, and then wrapped in turn, comes back here.
    if not set -q _ttycade_asked
        set -fx _ttycade_asked yes
        # Here, fish has sent the output to stderr.
        if isatty stdin; and isatty stderr; and command -q ttycade
            and command ttycade egg -- $argv
            return 127
        else if functions -q _ttycade_previous
            _ttycade_previous $argv
            return
        end
    end
    __fish_default_command_not_found_handler $argv
end
