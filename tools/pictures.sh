#!/bin/sh
# Draws the pictures in docs/, and the default game's icon.
# Usage, from the project's root: tools/pictures.sh
set -eu
tools/install-packages.sh pictures
myriad=${MYRIAD:-build/release/myriad}
level=$(mktemp)
trap 'rm -f "$level"' EXIT

# A raid on an outpost, staged at a ford of the duel map.
grep -v '^start ' game/levels/duel.level >"$level"
cat >>"$level" <<'END'
spawn 1 core 59 73
spawn 1 barracks 57.5 78.5
spawn 1 factory 63 80
spawn 1 lab 68.5 80.5
spawn 1 relay 54 73
spawn 0 ore-vein 52 77
spawn 0 crystal-spire 51 71
spawn 1 worker 54 75.5 2 2
spawn 1 turret 64 69
spawn 1 turret 71 75
spawn 1 artillery 64 73 1 2
spawn 1 flak 66.5 76 2 1
spawn 1 tank 67 70 2 2
spawn 1 trooper 66 65 6 4
spawn 1 trooper 72 69 3 4
spawn 1 medic 65 67
spawn 1 gunship 72 78 2 1
spawn 2 brawler 79 59 3 5
spawn 2 trooper 77 53 9 5
spawn 2 trooper 83 59 4 6
spawn 2 tank 84 52 3 3
spawn 2 gunship 88 70 2 2
spawn 2 trooper 92 55 8 8
spawn 2 artillery 88 53 2 2
order 0 2 attack-move 68 69
END
"$myriad" shot "$level" -o docs/battle.png --seconds 4.6 --camera 70,71.5,36 --tilt 43 --turn 345

"$myriad" shot games/crowns/menu.level -o docs/crowns.png --size 800x450 --seconds 21 --camera 64,41,36 --tilt 40 --turn 335
"$myriad" shot games/horde/menu.level -o docs/horde.png --size 800x450 --seconds 25 --camera 66,64,40 --tilt 40 --turn 20

# The grand battle, with both sides on the attack.
{
    cat game/levels/grand-battle.level
    for z in 0 36 72 108 144 180 216 252; do echo "order 5 1 attack-move 400 $((z + 18)) from 0 $z 224 $((z + 36))"; done
} >"$level"
"$myriad" shot "$level" -o docs/armies.png --size 800x450 --seconds 42 --camera 222,110,72 --tilt 34 --turn 335

rsvg-convert --width 256 --height 256 packaging/myriad.svg --output game/icon.png
