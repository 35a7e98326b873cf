#!/usr/bin/env bash
# The game starts whatever is wrong with the graphics drivers, or says what it has tried. mock/vulkan.c has the faults.
# Usage: adapters_test.sh PROGRAM MOCK_FOLDER
set -euo pipefail
myriad=$1 mock=$2
# shellcheck source=tests/drawing/desktop.bash
source "$(dirname "$0")/desktop.bash"

mkdir -p game/{levels,rules,models} hidden config/myriad
printf '[unit trooper]\nhealth = 10\nradius = 0.4\n' >game/rules/units.ini
cp "$(dirname "$myriad")/game/models/trooper.glb" game/models
printf 'MYRIAD_LEVEL 1\nsize 16 16\nspawn 1 trooper 8 8\n' >game/levels/a.level
printf 'MYRIAD_SETTINGS 1\nquality low\n' >config/myriad/settings.txt
settings=config/myriad/games/Myriad.txt
unset DRI_PRIME MESA_VK_DEVICE_SELECT VK_LOADER_DEVICE_SELECT __NV_PRIME_RENDER_OFFLOAD __VK_LAYER_NV_optimus
export LD_LIBRARY_PATH=$mock LIBGL_ALWAYS_SOFTWARE=1 MOCK_ADAPTERS

says() {
    grep -qF -- "$1" errors || fail "it did not say: $1"
}

has_opened() {
    [[ $(paste -sd, opened) == "$1" ]] || fail "it opened '$(paste -sd, opened)', not '$1'"
}

# Usage: ends_with STATUS ARGUMENT...
ends_with() {
    local status=0
    : >opened
    { "$myriad" "${@:2}" >out 2>errors || status=$?; } 2>/dev/null
    ((status == $1)) || fail "${*:2} ended with $status"
}

# Usage: draws STATUS FLAG...
draws() {
    ends_with "$1" shot game/levels/a.level -o a.png --size 32x32 --quality low "${@:2}"
}

echo "The best kind of adapter comes first, unless the user has set an order or chosen one."
MOCK_ADAPTERS='soft,integrated,old discrete,discrete no-device,discrete uncached,discrete uncached'
ends_with 0 adapters --json
jq -e '.adapters | map(.number) == [range(1; 8)] and map(has("error"))[:3] == [true, true, false] and
    .[3].name == "Vulkan: discrete uncached #2" and (.[6] | .kind == "software" and (.name | startswith("OpenGL: ")))' \
    out >/dev/null || fail "the list is wrong: $(cat out)"
draws 0 && has_opened 'discrete no-device,discrete uncached'
ends_with 0 run game/levels/a.level --seconds 1 --kernel gpu && has_opened 'discrete no-device,discrete uncached'
DRI_PRIME=1 draws 0 && has_opened soft
draws 0 --adapter INTEGR && has_opened integrated
draws 0 --adapter 6 && has_opened soft
draws 0 --adapter 7 && has_opened ''
draws 0 --adapter llvmpipe && has_opened ''
draws 1 --adapter 8 && says "no adapter here matches \`--adapter 8\`"
draws 1 --adapter 5 --gpu gl && says "no adapter here matches"
draws 1 --adapter old && says 'Vulkan: old discrete: its driver is older than Vulkan 1.3'

echo "With no graphics library at all, only drawing fails."
touch hidden/lib{vulkan.so.1,EGL.so.1,GL.so.1,GLESv2.so.2}
LD_LIBRARY_PATH=hidden ends_with 0 run game/levels/a.level --seconds 1
start_xvfb
LD_LIBRARY_PATH=hidden ends_with 1 --game game
[[ $(grep -c error: errors) == 1 ]] || fail "there is not just one error"
says 'the graphics could not start' && says libvulkan.so.1 && says 'no OpenGL 3.3' && says 'no OpenGL ES 3.0'

echo "Without EGL, a picture is drawn in a hidden window."
rm hidden/libGL.so.1 a.png
LD_LIBRARY_PATH=hidden draws 0 --validate
[[ -s a.png ]] || fail "there is no picture"

start_is_over() {
    [[ ! -e $settings.starting ]]
}

menu_is_shown() {
    screen_has_colours 100 && start_is_over
}

screen_is_empty() {
    ! screen_has_colours 2
}

# Opens the menu, and closes it once the start is over.
starts() {
    : >opened
    await "the last window had gone" screen_is_empty
    "$myriad" --game game --size 200x200 2>errors &
    game=$!
    await "the menu was shown" menu_is_shown
    close_game
}

echo "An adapter that cannot draw to the window gives way to the next, and then to OpenGL."
MOCK_ADAPTERS='integrated,discrete no-swapchain,discrete no-present'
starts && has_opened 'discrete no-swapchain,discrete no-present,integrated'
says 'could not make a swapchain' && says 'Drawing with Vulkan: integrated instead'
MOCK_ADAPTERS='discrete no-swapchain'
starts && says 'Drawing with OpenGL: llvmpipe'
MESA_GL_VERSION_OVERRIDE=2.1 starts && says 'Drawing with OpenGL ES: llvmpipe'
ends_with 1 --game game --gpu vulkan && says 'Vulkan: discrete no-swapchain: Vulkan could not make a swapchain'

echo "OpenGL on a card comes before Vulkan in software, even where EGL knows nothing of the card."
MOCK_ADAPTERS='old discrete,soft'
__EGL_VENDOR_LIBRARY_FILENAMES=none force_gl_renderer=Card starts && has_opened ''
starts && has_opened soft
[[ ! -s errors && ! -e $settings ]] || fail "an ordinary start left its mark"

echo "After a crash or a failure, the next start tries something else, says so, and keeps to it."
MOCK_ADAPTERS='discrete crashing,discrete no-pipeline,integrated'
ends_with 137 --game game && has_opened 'discrete crashing'
ends_with 1 --game game && has_opened 'discrete no-pipeline' && says 'start again to try another'
starts && has_opened integrated
says 'The last start stopped in Vulkan: discrete no-pipeline, so this one uses Vulkan: integrated'
starts && has_opened integrated
[[ ! -s errors ]] || fail "it spoke of the crash twice"
MOCK_ADAPTERS=fatal
ends_with 137 --game game
starts && says 'The last start stopped in Vulkan, so this one uses OpenGL'
grep -qx 'adapter OpenGL' $settings || fail "OpenGL did not become the setting"
starts

echo "A start that is still going on is no crash, but one that had to be killed is."
rm $settings
MOCK_ADAPTERS='discrete hanging,integrated'
"$myriad" --game game --size 200x200 &
others=$!
await "it hung" test -e hanging
MOCK_ADAPTERS='discrete crashing' ends_with 137 --game game
grep -q hanging $settings.starting || fail "the second start took the first one's file"
kill -KILL "$others"
wait "$others" 2>/dev/null || true
others=''
starts && has_opened integrated && says 'stopped in Vulkan: discrete hanging'
