#!/usr/bin/env bash
# The determinism matrix. Builds the command for each target, and fails unless all play the same scenes to the same
# checksums as $MYRIAD does, and continue each other's saves to the same checksums too.
# Usage: portability.sh [--build-only] [TARGET...]
set -euo pipefail
cd "$(dirname "$0")/.."
folder=build/portability
results=$folder/results

all_targets=(gcc-O0 gcc-O3 gcc-native clang-O0 clang-O3 arm64 x86 windows wasm)

# Each scene runs for its seconds and is saved. Every save is then played on for $later_seconds.
scenes=(duel four-way mission)
declare -A seconds=([duel]=240 [four-way]=240 [mission]=88)
declare -A setup=(
    [duel]="duel --players ai:hard,ai:hard --seed 3"
    [four-way]="three-wells --players ai:hard,ai:hard,ai:normal,ai:hard --seed 12345678901234567890"
    [mission]="02-tower-defence --seed 5"
)
saved_scenes=(duel mission)
later_seconds=10

# Sets a target's `packages`, `options` for CMake, compiler `flags`, `program`, and the `threads` to try.
describe() {
    packages=build options=() flags='' program=("$folder/$1/myriad") threads=(1 2 7)
    case $1 in
    native) program=("${MYRIAD:-build/release/myriad}") ;;
    gcc-O0 | clang-O0) packages=${1%-*} options=(-DCMAKE_C_COMPILER="${1%-*}" -DCMAKE_BUILD_TYPE=Debug) flags=-O0 ;;
    gcc-O3 | clang-O3) packages=${1%-*} options=(-DCMAKE_C_COMPILER="${1%-*}") flags=-O3 ;;
    gcc-native) flags=-march=native ;;
    arm64) packages=$1 program=(qemu-aarch64 "${program[0]}") ;;
    x86) packages=$1 ;;
    windows) packages="mingw wine" program=(wine "${program[0]}.exe") ;;
    wasm) packages=web program=(node --no-experimental-fetch "${program[0]}.js") threads=(1) ;;
    *) echo "error: $1 is not a target; they are ${all_targets[*]}" >&2 && exit 2 ;;
    esac
    [[ $packages != gcc ]] || packages=build
    [[ ! -f cmake/$1.cmake ]] || options=(--toolchain "cmake/$1.cmake" -DMYRIAD_SOURCE_LIBRARIES=ON)
}

build() {
    echo "Building for $1" >&2
    describe "$1"
    # shellcheck disable=SC2086 # one word for each group
    tools/install-packages.sh build $packages
    # Inlining would make zstd a third of the work.
    cmake -B "$folder/$1" --preset headless -DMYRIAD_{GRAPHICS,NETWORK,LIBRARY,PACKAGING,TESTS}=OFF -DMYRIAD_WERROR=ON \
        --no-warn-unused-cli -DMYRIAD_FLAGS="$flags -g0 -DZSTD_NO_INLINE" "${options[@]}" >/dev/null
    cmake --build "$folder/$1" --target myriad >"$folder/$1/build.log" || { cat "$folder/$1/build.log" && exit 1; }
}

# Usage: record FILE ARGUMENT... runs the described program. After a failure the file is empty.
record() {
    "${program[@]}" "${@:2}" --json >"$results/$1" 2>"$results/$1.log" ||
        { echo "error: ${program[*]} ${*:2} failed:" && cat "$results/$1.log" && : >"$results/$1"; } >&2
}

# shellcheck disable=SC2086 # a setup is several words
play() {
    describe "$1"
    for kernel in scalar simd; do
        for count in "${threads[@]}"; do
            record "$1.battle.$kernel-$count.json" bench --units 3000 --ticks 300 --kernel $kernel --threads "$count"
        done
    done
    for scene in "${scenes[@]}"; do
        record "$1.$scene.live.json" run ${setup[$scene]} --seconds "${seconds[$scene]}" --threads 1 \
            --save "$results/$1.$scene.save"
    done
    [[ $1 == native ]] || return 0
    for scene in "${saved_scenes[@]}"; do
        record "native.$scene-saves.unbroken.json" run ${setup[$scene]} --seconds $((seconds[$scene] + later_seconds))
    done
}

resume() {
    describe "$1"
    for scene in "${saved_scenes[@]}"; do
        for writer in "${targets[@]}"; do
            record "$1.$scene-saves.from-$writer.json" run "$results/$writer.$scene.save" --seconds $later_seconds --threads 1
        done
    done
}

# Usage: for_each_target FUNCTION, as many at once as there are cores.
for_each_target() {
    for target in "${targets[@]}"; do
        while (($(jobs -pr | wc -l) >= $(nproc))); do wait -n || true; done
        "$1" "$target" &
    done
    wait
}

# Usage: demand FILE CLAIM FILTER. Agreement on a scene in which nothing happens would prove nothing.
demand() {
    [[ $(jq "$3" "$results/$1") == true ]] || { echo "error: in $results/$1, $2 should hold" >&2 && exit 1; }
}

checksum() {
    local found
    found=$(jq -r .checksum "$1")
    echo "${found:-failed}"
}

# Usage: cell TARGET COLUMN prints the checksum that all its runs gave, or else the first wrong one.
cell() {
    local file found
    for file in "$results/$1.$2".*.json; do
        found=$(checksum "$file")
        [[ $found != "${expected[$2]}" || $found == failed ]] || continue
        differences+=("$file has $found, not ${expected[$2]}")
        printf '  %-17s' "$found!"
        return
    done
    printf '  %-17s' "$found"
}

build_only=false
[[ ${1:-} != --build-only ]] || { build_only=true && shift; }
(($#)) || set -- "${all_targets[@]}"
for target; do describe "$target"; done
tools/install-packages.sh matrix
for target; do build "$target"; done
! $build_only || exit 0

targets=(native "$@")
rm -rf $results
mkdir -p $results
export WINEPREFIX=$PWD/$folder/wine WINEDEBUG=-all
echo "Playing" >&2
for_each_target play
for scene in duel four-way; do
    demand "native.$scene.live.json" "that every side gathers and trains, and that over 100 units die" \
        'all(.players[]; .gathered > 5000 and .made > 100) and ([.players[].lost] | add) > 100'
done
demand native.mission-saves.unbroken.json "that the mission's first wave comes after the save" \
    ".script_faults == 0 and .alive > $(jq .alive $results/native.mission.live.json)"
for_each_target resume

declare -A expected=([battle]=$(checksum $results/native.battle.scalar-1.json))
columns=(battle "${scenes[@]}" "${saved_scenes[@]/%/-saves}")
for scene in "${scenes[@]}"; do expected[$scene]=$(checksum "$results/native.$scene.live.json"); done
for scene in "${saved_scenes[@]}"; do expected[$scene-saves]=$(checksum "$results/native.$scene-saves.unbroken.json"); done

differences=()
printf '%-10s' target && printf '  %-17s' "${columns[@]}" && echo
for target in "${targets[@]}"; do
    printf '%-10s' "$target"
    for column in "${columns[@]}"; do cell "$target" "$column"; done
    echo
done
((${#differences[@]} == 0)) || { printf 'error: %s\n' "${differences[@]}" >&2 && exit 1; }
echo "All ${#targets[@]} agree."
