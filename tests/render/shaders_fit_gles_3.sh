#!/bin/sh
# Every shader must translate to GLSL ES 3.00. The translation is compiled too, since spirv-cross lets through much
# that the language lacks.
# Usage: shaders_fit_gles_3.sh FOLDER
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for shader in "$1"/*.vert "$1"/*.frag; do
    translated=$scratch/$(basename "$shader")
    glslangValidator --quiet -V -o "$scratch/spirv" "$shader"
    spirv-cross --es --version 300 --fixup-clipspace --output "$translated" "$scratch/spirv"
    glslangValidator "$translated"
done
