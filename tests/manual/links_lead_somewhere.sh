#!/usr/bin/env bash
# Every relative link in the Markdown files names a file that exists, and every anchor a heading in it.
set -euo pipefail
cd "$(dirname "$0")/../.."

# As GitHub makes them.
anchors() {
    sed -n 's/^#\{1,6\} //p' "$1" | tr '[:upper:] ' '[:lower:]-' | tr -cd 'a-z0-9_\n-'
}

status=0
while IFS=: read -r page line link; do
    link=${link#](}
    link=${link%)}
    file=${link%%#*}
    target=$(dirname "$page")/${file:-$(basename "$page")}
    if [[ $link == *://* ]]; then
        continue
    elif [[ ! -e $target ]]; then
        echo "$page:$line: error: there is no $target" >&2
        status=1
    elif [[ $link == *#* ]] && ! grep -qxF -- "${link#*#}" <(anchors "$target"); then
        echo "$page:$line: error: $target has no heading for #${link#*#}" >&2
        status=1
    fi
done < <(grep -Hno '\]([^)]*)' ./*.md docs/*.md game/template/*.md)
exit "$status"
