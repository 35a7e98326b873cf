#!/bin/sh
# Draws docs/battle.png: a raid on an outpost, staged at a ford of the duel map.
# Usage, from the project's root: tools/battle-picture.sh
set -eu
level=$(mktemp)
trap 'rm -f "$level"' EXIT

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
"${MYRIAD:-build/release/myriad}" shot "$level" -o docs/battle.png --seconds 4.6 --camera 70,70.5,41
