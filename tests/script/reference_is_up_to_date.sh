#!/bin/sh
# The tables that end docs/lua.md are what tools/lua-reference.sh prints.
set -eu
cd "$(dirname "$0")/../.."
[ "$(sed '1,/^## Functions$/d' docs/lua.md | sed 1d)" = "$(tools/lua-reference.sh)" ] && exit 0
echo "docs/lua.md: error: put the output of tools/lua-reference.sh under its last heading" >&2
exit 1
