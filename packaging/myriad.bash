# shellcheck shell=bash
# Completion for myriad. It reads the commands, flags and choices from the program's --help.

# Usage: _myriad_offer START WORD...
_myriad_offer() {
    local word
    for word in "${@:2}"; do
        [[ $word == "$1"* ]] && COMPREPLY+=("$word")
    done
}

# Usage: _myriad_offer_paths START -f|-d
_myriad_offer_paths() {
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$2" -- "$1")
}

# Usage: _myriad_offer_levels START PROGRAM
_myriad_offer_levels() {
    local program level
    program=$(readlink -f "$(type -P "$2")")
    for level in "${program%/*}"/game/levels/*.level; do
        level=${level##*/}
        _myriad_offer "$1" "${level%.level}"
    done
}

_myriad() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 command=${COMP_WORDS[1]} help kind words
    COMPREPLY=()
    if ((COMP_CWORD == 1)); then
        mapfile -t words < <("$program" --help | awk '/^  [a-z-]/ { print $1 }')
        _myriad_offer "$current" "${words[@]}"
        return
    fi
    [[ $command == -* ]] && command=menu
    help=$("$program" "$command" --help 2>/dev/null) || return

    # Bash splits --flag=value into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    # One space parts a flag from the name of its value, and two or more from its description.
    [[ $help =~ $'\n'"  $previous "([^ ]+) ]] && kind=${BASH_REMATCH[1]}
    [[ -z $kind && $current != -* && $help =~ ^"usage: myriad $command "([A-Z]+) ]] && kind=${BASH_REMATCH[1]}

    case $kind in
    '')
        mapfile -t words < <(awk '/^  -/ { print $1 }' <<<"$help")
        _myriad_offer "$current" "${words[@]}"
        ;;
    *'|'*)
        IFS='|' read -ra words <<<"$kind"
        _myriad_offer "$current" "${words[@]}"
        ;;
    LEVEL)
        [[ $previous == -o ]] || _myriad_offer_levels "$current" "$program"
        _myriad_offer_paths "$current" -f
        ;;
    DIR | OUT) _myriad_offer_paths "$current" -d ;;
    FILE | PATH | MAP | PNG | LIST | CONTROLLER) _myriad_offer_paths "$current" -f ;;
    esac
}

complete -F _myriad myriad
