#!/bin/sh
# Fills in myriad.1.in from the program's --help, which comes from the tables that it parses its arguments by.
# Usage: man-page.sh PROGRAM OUTPUT
set -eu
program=$1
template=$(dirname "$0")/myriad.1.in

# Usage: section COMMAND
section() {
    help=$("$program" "$1" --help)
    # shellcheck disable=SC2016 # the backquotes are the help's own
    printf '%s\n' "$help" | sed -E '
        /^$/d
        /^  --help /d
        s/\\/\\e/g
        s/^[.'\'']/\\\&&/
        s/`([^`]*)`/\\fB\1\\fR/g
        s/^usage: (.*)/.SS \1/
        s/^  (-[^ ]+) ([^ ]+)  +/.TP\n.BI \1 " \2"\n/
        s/^  (-[^ ]+)  +/.TP\n.B \1\n/
        s/-/\\-/g'
}

version=$("$program" --version)
help=$("$program" --help)
{
    sed "s/@VERSION@/$version/; /@COMMANDS@/,\$d" "$template"
    for command in $(printf '%s\n' "$help" | awk '/^  [a-z]/ { print $1 }'); do
        section "$command"
    done
    sed '1,/@COMMANDS@/d' "$template"
} >"$2"
