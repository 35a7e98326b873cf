#!/bin/sh
# Writes a game at the rules' limits: 1,024 each of unit types, weapons, abilities, modifiers and upgrades, and a model
# for each type. Its level `duel` is for two computer players. Usage: big-game.sh DIR
set -eu
mkdir -p "$1/rules" "$1/models" "$1/levels"
cd "$1"
printf 'MYRIAD_GAME 1\nbase none\n' >myriad.game
cat >levels/duel.level <<'LEVEL'
MYRIAD_LEVEL 1
size 80 48
start 1 14 24
start 2 66 24
spawn 0 z-vein 6 20
spawn 0 z-vein 6 28
spawn 0 z-vein 74 20
spawn 0 z-vein 74 28
LEVEL
# The economy's names come last, so that its types have the greatest numbers.
awk 'function unit(name, tall,    file) {
    file = "models/" name ".obj"
    printf "v -1 0 -1\nv 1 0 -1\nv 0 0 1\nv 0 %g 0\nf 1 4 2\nf 2 4 3\nf 3 4 1\n", tall >file
    close(file)
    printf "[unit %s]\nmodel = %s\n", name, file
}
BEGIN {
    COUNT = 1024; FACTORIES = 4; SOLDIERS = COUNT - FACTORIES - 4
    print "[game]\ntitle = Big\nstart = 1 z-hall, 6 z-peon\nunit_limit = 300\n[resource ore]\nstart = 5000"
    unit("z-vein", 0.5); print "health = 1\nfootprint = 2\nholds = 90000 ore\nload = 40\nload_time = 1\ncrew = 4"
    unit("z-hall", 1); print "health = 900\nfootprint = 4\nsight = 12\ngives_supply = 300\naccepts = ore"
    unit("z-peon", 1); print "health = 40\nradius = 0.3\nspeed = 3\ncost = 50 ore\ntime = 2\ngathers = ore\nmade_by = z-hall"
    unit("z-lab", 1); print "health = 300\nfootprint = 2\ncost = 50 ore\ntime = 4\nmade_by = z-peon"
    for (i = 0; i < FACTORIES; i++) {
        unit("z-works" i, 1)
        print "health = 500\nfootprint = 3\ncost = 150 ore\ntime = 4\nmade_by = z-peon"
    }
    for (i = 0; i < COUNT; i++) {
        n = sprintf("%04d", i)
        print "[weapon w" n "]\ndamage = " 5 + i % 4 "\nrange = " 4 + i % 2 "\nreload = 1\nprojectile_speed = 15"
        print "[modifier m" n "]\nlasts = 4\nspeed = -" 10 + i % 40 "%"
        print "[ability a" n "]\ncooldown = 9\nrange = 6\narea = 2\nwhom = enemies\ndamage = 3\napplies = m" n
        print "[upgrade g" n "]\ncost = " 20 + i % 50 " ore\ntime = 1\naffects = foot\ndamage = +1%"
        print "made_by = z-lab"
        if (i < COUNT - SOLDIERS) continue
        unit("u" n, 1 + i % 10 / 10)
        print "health = " 55 + i % 11 "\nradius = 0." 30 + i % 9 "\nspeed = 3\nsight = 8\ncost = 25 ore\ntime = 1"
        print "supply = 1\ntags = foot\nweapon = w" n "\nabilities = a" n "\nmade_by = z-works" i % FACTORIES
    }
}' >rules/big.ini
