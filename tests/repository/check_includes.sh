#!/bin/sh
# Reports each include that crosses a border which the table of layers does not allow.
# Usage: check_includes.sh TABLE SOURCE_FOLDER
set -eu
table=$(realpath "$1")
cd "$2"

# shellcheck disable=SC2016 # an awk program
find . -mindepth 2 -name '*.[ch]' -exec awk -v table="$table" '
    function report(message) {
        printf "%s:%d: error: %s\n", substr(FILENAME, 3), FNR, message
        failed = 1
    }
    BEGIN {
        while ((getline < table) > 0) {
            if (!NF || $1 ~ /^#/) continue
            known[$1] = allowed[$1, "base"] = 1
            for (i = 1; i <= NF; i++) allowed[$1, $i] = 1
        }
    }
    FNR == 1 {
        split(FILENAME, parts, "/")
        layer = parts[2]
        if (!(layer in known)) report(layer " is not in the table of layers")
    }
    /<net\/if\.h>/ { next } # a header of POSIX, not of the layer
    /^[ \t]*#[ \t]*include[ \t]*["<]/ {
        split($0, parts, /["<>]/)
        header = parts[2]
        split(header, parts, "/")
        if (header ~ /(^|\/)\.\.?\//)
            report(header " must be named from src/")
        else if ((parts[1] in known) && !((layer, parts[1]) in allowed) && !((layer, "*") in allowed))
            report(layer " may not include " header)
    }
    END { exit failed }
' {} +
