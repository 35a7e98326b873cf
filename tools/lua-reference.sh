#!/bin/sh
# Prints the tables that end docs/lua.md, from the API's type stubs.
set -eu
awk '
    /^[a-z]+ = \{\}$/ && $1 != "state" && $1 != "profile" { printf "%s| `%s` | |\n|---|---|\n", tables++ ? "\n" : "", $1 }
    /^$/ { about = "" }
    /^---[^@]/ { about = substr($0, 4) }
    /^---@param [a-z_]+\?/ { optional[$2] = 1 }
    /^function / {
        call = $0
        gsub(/^function | end$/, "", call)
        for (name in optional) {
            plain = substr(name, 1, length(name) - 1)
            if (!sub("[(]" plain, "(" name, call)) sub(", " plain, ", " name, call)
        }
        split("", optional)
        printf "| `%s` | %s |\n", call, about
    }
' "$(dirname "$0")/../game/scripts/myriad.d.lua"
