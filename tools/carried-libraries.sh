#!/bin/sh
# Links into FOLDER the shared libraries that a Linux pack of PROGRAM must carry.
# Usage: carried-libraries.sh FOLDER PROGRAM
set -eu

# These, and all that they need, must be the player's own: the C and C++ libraries, what talks to the drivers, the
# display and the speakers, TLS with its certificates, and what the drivers load too and may need newer. So must
# HarfBuzz, which would bring a GLib and a FreeType that are older than the desktop's own libraries need.
own='^(ld-linux|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s|z|zstd|expat|ffi|ssl|crypto|dbus-1|udev|cap'
own=$own'|vulkan|GL.*|EGL|OpenGL|drm.*|gbm|X(11.*|ext|fixes|i|randr|render|cursor)|xcb.*'
own=$own'|wayland-.*|xkbcommon.*|asound|pulse.*|pipewire.*|jack|harfbuzz)\.so)'

folder=$1
rm -rf "$folder"
mkdir -p "$folder"
found=$(ldd "$2")

carry_needs_of() {
    for name in $(objdump --private-headers "$1" | awk '$1 == "NEEDED" { print $2 }' | grep -Ev "$own"); do
        [ ! -e "$folder/$name" ] || continue
        ln -s "$(echo "$found" | awk -v name="$name" '$1 == name { print $3 }')" "$folder/$name"
        carry_needs_of "$folder/$name"
    done
}
carry_needs_of "$2"
