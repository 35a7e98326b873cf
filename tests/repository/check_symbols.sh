#!/bin/sh
# Reports what would let the libraries give different results on two runs: a global that can change, or a call to
# anything but each other and the few parts of libc that are pure. A clock, rand or a file is such a call.
# Usage: check_symbols.sh LIBRARY...
set -eu

symbols=$(nm --format=sysv --print-file-name "$@")
printf '%s\n' "$symbols" | awk -F '|' '
    function report(place, message) {
        printf "%s: error: %s\n", place, message
        failed = 1
    }
    BEGIN {
        pure = "^(__)?(mem(cpy|move|set|cmp|chr)|bcmp|str(len|n?cmp|r?chr|c?spn|n?cpy|str)|v?snprintf|qsort|bsearch|l*abs)(_chk)?$"
        runtime = "^(_GLOBAL_OFFSET_TABLE_|__assert_fail|__stack_chk_(fail|guard)|__[a-z]+[dt]i[23]|__aarch64_.*)$"
        # The arena gets memory, and says so when there is none.
        arena = "^(calloc|free|_Exit|stderr|fputs|fwrite)$"
    }
    NF == 7 {
        gsub(/ +\|/, "|")
        name = place = $1
        sub(/.*:/, "", name)
        sub(/:[^:]*$/, "", place)
        sub(/.*\//, "", place)
        if ($7 == "*UND*") {
            if (name !~ pure && name !~ runtime && !(place ~ /:arena\.c\.o$/ && name ~ arena)) callers[name] = place
            next
        }
        if ($3 ~ /[A-Z]/) defined[name] = 1
        if ($7 ~ /^(\.t?data|\.t?bss|\*COM\*)/ && $7 !~ /^\.data\.rel\.ro/) report(place, name " is a mutable global")
    }
    END {
        for (name in callers) if (!(name in defined)) report(callers[name], "calls " name ", which is not known to be pure")
        exit failed
    }
'
