#!/bin/sh
# Fills FOLDER with Myriad's licence and that of each library. A LIBRARY is the folder of a Debian source package, or any
# installed file, which stands for its package.
# Usage: license-notices.sh FOLDER LIBRARY...
set -eu

folder=$1
shift
rm -rf "$folder"
mkdir -p "$folder"
cp "$(dirname "$0")/../LICENSE" "$folder/Myriad.txt"

package_of() {
    real=$(realpath "$1")
    if command -v dpkg-query >/dev/null; then
        # dpkg knows some libraries by their path from before /lib became a link into /usr.
        dpkg-query --search "$real" "${real#/usr}" 2>/dev/null | sed -n '/^diversion/!s/[:,].*//p' | head -n 1
    elif command -v pacman >/dev/null; then
        pacman --query --quiet --owns "$real" || true
    else
        rpm --query --file "$real" --queryformat '%{NAME}' | grep -v ' ' || true
    fi
}

for library; do
    if [ -f "$library/debian/copyright" ]; then
        cp "$library/debian/copyright" "$folder/$(basename "$library").txt"
        continue
    fi
    package=$(package_of "$library")
    notice=$folder/${package:-$(basename "$library")}.txt
    cat "/usr/share/doc/$package/copyright" "/usr/share/licenses/${package:-none}"/* 2>/dev/null >"$notice" || true
    if [ ! -s "$notice" ]; then
        echo "warning: this system has no licence for $library; add it to the packs that you ship" >&2
        rm "$notice"
    fi
done

# Debian's notices leave out the text of the usual licences, and name a file instead.
cat "$folder"/* | grep -o 'common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' | sort -u | while read -r common; do
    [ ! -f "/usr/share/$common" ] || cp "/usr/share/$common" "$folder/$(basename "$common").txt"
done
