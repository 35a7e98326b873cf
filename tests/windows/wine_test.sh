#!/usr/bin/env bash
# Tries the Windows zip under Wine, on a display of its own. It is unpacked into a folder with spaces and accents.
# Usage: wine_test.sh LINUX_PROGRAM ZIP [SCENE...]
set -euo pipefail
linux=$1 zip=$2
shift 2
(($#)) || set -- commands error_box vulkan gl editor network packed
# shellcheck source=tests/drawing/playing.bash
source "$(dirname "$0")/../drawing/playing.bash"

# Without these, Wine would offer to download Mono and Gecko, and add entries to the desktop's menu.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' WINEPREFIX=$scratch/wine WINEDEBUG=-all LC_ALL=C.UTF-8
unzip -q "$zip" -d 'Mes jeux vidéo'
folder=$(echo "$scratch/Mes jeux vidéo"/*)
windows=(wine "$folder/myriad.exe")

# Wine's sound card writes to a file.
export ALSA_CONFIG_PATH=$scratch/alsa.conf
echo "pcm.default { type file; slave.pcm { type null }; format raw; file \"$scratch/speaker\" }" >alsa.conf

start_xvfb
unset SDL_VIDEODRIVER SDL_AUDIODRIVER
mkdir wine
wineserver --persistent
trap 'wineserver --kill; clean_up' EXIT
wineboot --init &>/dev/null
saves=$(echo wine/drive_c/users/*/AppData/Roaming | tr ' ' '\n' | grep -v Public)/myriad

# Usage: holds JQ_CONDITION FILE
holds() {
    tail -n 1 "$2" | jq -e "$1" >/dev/null || fail "in $2, this is not so: $1"
}

# Usage: agree ARGUMENT...
agree() {
    [[ $("${windows[@]}" "$@" --json 2>errors) == "$("$linux" "$@" --json 2>/dev/null)" ]] || fail "Windows differs in: $*"
}

has_ended() {
    ! kill -0 "$1" 2>/dev/null
}

# Alt+F4 closes the window, and Enter answers the question that a match then asks.
closes_to_keys() {
    xdotool key alt+F4 sleep 0.5 key Return
    has_ended "$1"
}

quit() {
    local quitting=$game
    game='' others=$game
    await "the game closed" closes_to_keys "$quitting"
    wait "$quitting" || fail "the game exited with $?"
    ! grep -vx 'Game saved\|Rules reloaded' errors || fail "the game complained"
}

scene_commands() {
    agree run duel --players ai:hard,ai:easy --seconds 60
    agree run 02-tower-defence --seconds 90
    agree run greenwood --game crowns --players ai:hard,ai:easy --seconds 60
    agree run holdout --game horde --seconds 10
    "${windows[@]}" new 'Мой 游戏' 2>errors || fail "a game with a name in other scripts was not made"
    "${windows[@]}" check '.\Мой 游戏' 2>errors || fail "the new game has errors"
    wine "$folder/myriad.com" model "$folder/game/models/tank.glb" -o 'tänk.png' --size 64x64 --json >out 2>errors
    holds ".triangles == $("$linux" model "$folder/game/models/tank.glb" --json | jq .triangles)" out
    [[ -s tänk.png ]] || fail "the model was not drawn"
    "${windows[@]}" run /dev/stdin --seconds 0 --trace /dev/stdout --save /dev/null <"$folder/game/levels/duel.level" >out
    grep -q ',core,' out || fail "the standard streams do not work as files"
    ! wine "$folder/myriad.com" run nönsense 2>errors || fail "the console's program lost the exit status"
    grep -q nönsense errors || fail "the error does not name the level"
}

# `start` gives a program no standard streams, as a double click does.
scene_error_box() {
    wine start /wait /unix "$folder/myriad.exe" play nonsense &>/dev/null &
    game=$!
    focus_window myriad
    xdotool key Return
    wait "$game" || true
    game=''
}

has_save() {
    find "$saves" -name '*.save' | grep .
}

speaker_has_sounded() {
    [[ $(tr -d '\0' <speaker | head -c 1000 | wc -c) == 1000 ]]
}

# Usage: play_and_save TITLE COMMAND...
play_and_save() {
    rm -rf "$saves" speaker
    "${@:2}" --size 400x300 --trace /dev/stdout --every 6 >trace 2>errors &
    game=$!
    focus_window "$1"
    play_from_menu_to_gathering
    insist "they stopped again" 4 'player == 1 && type == "worker" && order == "idle"' key s
    xdotool key F5
    await "the game was saved in the user's folder" has_save >saved
    "$linux" run "$(head -n 1 saved)" --game game --seconds 0 --trace stored --every 1 &>/dev/null ||
        fail "Linux cannot open the save"
    (($(grep -c '^[0-9]*,[0-9]*,1,worker,.*,idle$' stored) >= 4)) || fail "the save lacks the order"
    await "the speaker sounded" speaker_has_sounded
}

# Usage: play_on API
play_on() {
    write_small_game "$folder/game"
    play_and_save Myriad "${windows[@]}" --game game --gpu "$1"
    sed -i '/^\[unit worker\]/,/^$/s/^health.*/health = 777/' game/rules/*.ini
    # shellcheck disable=SC2016 # awk's column
    await "a changed rule was reloaded" units 4 'type == "worker" && $8 == 777'
    quit
}

scene_vulkan() {
    play_on vulkan
}

scene_gl() {
    play_on gl
}

saves_to_keys() {
    xdotool key ctrl+s sleep 0.5
    [[ -s 'île.level' ]]
}

scene_editor() {
    "${windows[@]}" edit 'île.level' --size 32x32 --window 640x480 2>errors &
    game=$!
    focus_window Myriad
    await "the editor saved its map" saves_to_keys
    quit
    grep -qx 'size 32 32' 'île.level' || fail "the map is wrong"
}

# Sets $host and $url.
# Usage: serve COMMAND...
serve() {
    rm -f host.out
    "$@" --port 0 --speed 8 --json >host.out 2>errors &
    host=$! others=$!
    await "the host listened" test -s host.out
    url=$(head -n 1 host.out)
}

# Usage: all_end_alike FILE...
all_end_alike() {
    wait "$host" || fail "the host failed"
    for file; do holds "[.ticks, .checksum, .desyncs] == $(tail -n 1 host.out | jq -c '[.ticks, .checksum, 0]')" "$file"; done
}

# A certificate in the registry is its DER form after a header: property 32, version 1, and the size.
trust_in_windows() {
    local size key
    openssl x509 -in "$1" -outform der -out der
    size=$(wc -c <der)
    key="HKLM\Software\Microsoft\SystemCertificates\Root\Certificates\\$(sha1sum der | cut -c 1-40 | tr a-f A-F)"
    wine reg add "$key" /v Blob /t REG_BINARY /f \
        /d "$(printf '2000000001000000%02x%02x0000' $((size % 256)) $((size / 256)))$(od -An -tx1 -v der | tr -d ' \n')" >/dev/null
}

scene_network() {
    openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=DNS:localhost \
        -keyout cert.key -out cert.pem 2>/dev/null
    serve "$linux" serve duel --players none,ai:normal --seconds 60 --cert cert.pem --key cert.key
    ! "${windows[@]}" join "${url/127.0.0.1/localhost}" --headless 2>refusal || fail "an unknown certificate was taken"
    grep -q 'does not trust' refusal || fail "the refusal is: $(cat refusal)"
    trust_in_windows cert.pem
    ! "${windows[@]}" join "$url" --headless 2>refusal || fail "a certificate for another name was taken"
    grep -q 'another name' refusal || fail "the refusal is: $(cat refusal)"
    "${windows[@]}" join "${url/127.0.0.1/localhost}" --headless --players ai:hard --json >guest.out 2>refusal ||
        fail "the guest failed: $(cat refusal)"
    all_end_alike guest.out
    holds 'all(.players[]; .made > 0)' guest.out

    serve "${windows[@]}" serve duel --seconds 30 --cert cert.pem --key cert.key
    url=${url/127.0.0.1/localhost}
    SSL_CERT_FILE=cert.pem "$linux" join "$url" --headless --players ai:easy --json >first.out 2>/dev/null &
    local first=$!
    curl --silent --cacert cert.pem "${url%\?*}myriad.wasm" | cmp - "$folder/web/myriad.wasm" ||
        fail "the Windows host does not serve the browser client"
    SSL_CERT_FILE=cert.pem "$linux" join "$url" --headless --players ai:hard --json >second.out 2>/dev/null
    wait "$first"
    all_end_alike first.out second.out
}

scene_packed() {
    write_small_game "$folder/game"
    sed -i 's/^title *= *Myriad$/title = Épée: noire/' game/rules/*.ini
    printf 'MYRIAD_GAME 1\nbase none\n' >game/myriad.game
    "$linux" pack game --windows -o 'Bibliothèque de jeux/Épée' 2>errors || fail "the game was not packed"
    local program='Bibliothèque de jeux/Épée/Épée noire.exe'
    for library in Myriad libsdl2 lua5.4 mbedtls; do
        [[ -s ${program%/*}/licenses/$library.txt ]] || fail "the pack lacks the licence of $library"
    done
    x86_64-w64-mingw32-objdump -f "$program" >out
    ! grep -q HAS_SYMS out || fail "the program is not stripped"
    play_and_save 'Épée: noire' wine "$program"
    quit
}

for scene; do
    echo "$scene (at $SECONDS s)"
    "scene_$scene"
done
