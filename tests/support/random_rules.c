#include "support/random_rules.h"

#include "base/bytes.h"
#include "base/random.h"
#include "rules/rules.h"

#include <string.h>

enum { WEAPONS = 6, ABILITIES = 16, MODIFIERS = 8, UPGRADES = 4 };

typedef struct Writer {
    ByteWriter text;
    Random random;
    int depth;
} Writer;

/* A grammar: `<name>` stands for one of a row's choices, which `|` parts, and `{n}` for a number below n. */
static const char *const GRAMMAR[][2] = {
    {"test",
     "enemy|friend|enemy|own|neutral|itself|moving|idle|damaged|finished|inside|higher|lower|t{3}|t{3}|u{9}|m{8}|"
     "ground|air|building|cloaked|stunned|health < {100}%|self health > {60}|p{3} >= {30}|self p0 > {100}%|"
     "cargo > 0|m{8} >= 2|on grass|near {5} enemy|distance < {5}|time > {8}|has g{4}|count u{9} < {30}|"
     "r > {500}|target has f0|o is b"},
    {"CONDITION", "<test>|<test>|not <test>|<test> or <test>|enemy and (<test>, moving)"},
    {"AMOUNT", "{30}|{8}|{40}% of max health|{100}% of self p{3}"},
    {"DAMAGE-TYPE", "d{2}"},
    {"STORE", "p{3}|p0|r"},
    {"MODIFIER", "m{8}"},
    {"UNIT", "u{9}|u{5}|u{5}"},
    {"WEAPON", "w{6}"},
    {"UPGRADE", "g{4}"},
    {"ABILITY", "a{16}"},
    {"COUNT", "1|2|3"},
    {"TILES", "{4}.5"},
    {"SECONDS", "{2}.3"},
    {"PERCENT", "5%|50%"},
    {"ORDER", "stop|hold|move|attack-move|attack|flee"},
    {"NAME", "news"},
    {"stat",
     "health = +{80}%|health = -{9}|armour = +{3}|resists = +{3} d0|damage_taken = -{100}%|speed = -{101}%|"
     "speed = +1|sight = +{9}|damage = +{5}, +{50}%|fire_rate = -{101}%|fire_rate = +{200}%|range = +{3}|"
     "min_range = -1|splash = +1|accuracy = -{50}|burst = +{3}|power = +{99}%|cooldown = -{90}%|cast_range = +2|"
     "pool_max = +{40} p{3}|pool_max = -{101}%|pool_rate = -{9} p{3}|gather_rate = +{99}%|load = +2|"
     "work_rate = +{300}%|capacity = +{3}|capacity = -{101}%|range = +2\nonly = w{6}"},
    {"purchase", "price = -{60}%|price = +5 r|build_time = -{80}%|batch = +{4}|supply = +1|gives_supply = +{9}"},
    {"flag", "stunned|rooted|disarmed|silenced|cloaked|cloaked|detecting|invulnerable"},
    {"grant", "flags = <flag>|tags = t{3}|weapon = w{6}|abilities = a{16}|health_per_second = -{9}|stacks = 4"},
    {"hook", "rank = yes|rank = yes|on_pulse = <actions>\nperiod = 0.5|on_end = <actions>|on_death = killer: <actions>|"
             "on_death = <actions>"},
    {"lasts", "lasts = {3}.2|lasts = {3}.2\nwhile = <CONDITION>|lasts = forever|lasts = forever\nwhile = <CONDITION>"},
    {"aiming", "hits = ground|hits = air|hits = <CONDITION>|min_range = 0.5|prefers = <CONDITION>|fires_moving = yes|"
               "while = <CONDITION>|cost = 2 p0|cost = 1 r|about = Plain.|about = Plain."},
    {"firing", "windup = 0.3|burst = 3|accuracy = 60%|spread = 1|damage_type = d{2}|against = <CONDITION>: +50%|"
               "splash = 1.5\nfalloff = 50%\nfriendly_fire = yes|splash = 1|title = Plain"},
    {"landing", "on_hit = <actions>|on_hit = self: heal 50% of damage|on_impact = <actions>|applies = m{8}|bonus = 0"},
    {"trigger",
     "cast\nrange = {9}|cast\nrange = {6}\ntargets = <CONDITION>|cast\nwindup = 0.4|"
     "cast\nrange = 5\nrepeats = yes|cast\nrange = 4\ntargets = all\nautocast = <CONDITION>|"
     "cast\nautocast = <CONDITION>\ncooldown = 3|toggle\napplies = m{8}|pulse\ncooldown = 4|death|hit\ncooldown = 2|"
     "hurt\ncooldown = 2|hurt|kill|finished|condition\nwhen = <CONDITION>|run|"
     "pulse\ncooldown = 3\narea = 2\nwhom = enemies\ndamage = 3"},
    {"price", "cost = none|cost = none|cost = {20} p0|cost = 5 r|requires = f{2}"},
    {"arms", "weapon = none|weapon = w{6}|weapon = w{6}|weapon = w{2}, w2, w3|weapon = w{4}, w5"},
    {"extra", "flags = cloaked|flags = detecting|modifiers = m{8}|modifiers = m{4}, m7|resists = 2 d0, 50% d1|"
              "requires = count u{9} < 40|batch = 1|size = 2"},
    {"hold",
     "capacity = 0|capacity = 4|capacity = 6\ncargo_fires = yes|capacity = 3\ncargo_survives = no\ncarries = all"},
    {"pools", "50 p0|50 p0, 20 p1|30 p0, 9 p2|20 p0, 20 p1, 20 p2"},
};

static void put(Writer *writer, const char *text, size_t size) {
    bytes_put(&writer->text, text, size);
}

static void put_text(Writer *writer, const char *text) {
    put(writer, text, strlen(text));
}

/* NOLINTBEGIN(misc-no-recursion): Writer.depth bounds it */
static void expand(Writer *writer, const char *text, size_t size);

static void put_choice(Writer *writer, Span name) {
    const char *choices = GRAMMAR[keywords_find(KEYWORDS(GRAMMAR), name)][1];
    int count = 1;
    for (const char *bar = choices; (bar = strchr(bar, '|')); bar++) count++;
    for (int skip = random_below(&writer->random, count); skip; skip--) choices = strchr(choices, '|') + 1;
    expand(writer, choices, strcspn(choices, "|"));
}

/* Follows the patterns in the table of actions, so that a new action is covered at once. */
static void put_actions(Writer *writer) {
    int kind = random_below(&writer->random, writer->depth < 2 ? ACTION_KINDS : ACTION_SELF);
    /* The first needs a death, and the others would soon leave nothing to play with. */
    bool is_drastic = kind == ACTION_KILL || kind == ACTION_VANISH || kind == ACTION_SPAWN;
    if (kind == ACTION_KILLER) kind = ACTION_AREA;
    if (is_drastic) put_text(writer, "chance 10%: ");
    put_text(writer, ACTIONS[kind].word);
    for (Span pattern = span_of(ACTIONS[kind].pattern); pattern.size;) {
        Span part = span_take_word(&pattern);
        if (part.bytes[0] == '[' && !random_below(&writer->random, 3)) continue;
        if (part.bytes[0] == '[') part = span_slice(part, 1, part.size - 1);
        put_text(writer, " ");
        if (part.bytes[0] >= 'A' && part.bytes[0] <= 'Z')
            put_choice(writer, part);
        else
            put(writer, part.bytes, (size_t)part.size);
    }
    if (kind < ACTION_SELF && (writer->depth > 2 || random_below(&writer->random, 2))) return;
    put_text(writer, kind < ACTION_SELF ? ", " : " ");
    writer->depth++;
    put_actions(writer);
    writer->depth--;
}

static void expand(Writer *writer, const char *text, size_t size) {
    for (const char *end = text + size; text < end; text++) {
        if (*text == '{') {
            int32_t limit = 0;
            while (*++text != '}') limit = limit * 10 + *text - '0';
            put_text(writer, arena_format(writer->text.arena, "%d", random_below(&writer->random, limit)));
        } else if (*text == '<' && text[1] != ' ') {
            Span name = {.bytes = text + 1, .size = (int)strcspn(text + 1, ">")};
            text += name.size + 1;
            if (span_is(name, "actions"))
                put_actions(writer);
            else
                put_choice(writer, name);
        } else {
            put(writer, text, 1);
        }
    }
}
/* NOLINTEND(misc-no-recursion) */

static void put_sections(Writer *writer, const char *heading, int first, int end, const char *body) {
    for (int i = first; i < end; i++) {
        put_text(writer, arena_format(writer->text.arena, "[%s%d]\n", heading, i));
        expand(writer, body, strlen(body));
    }
}

#define UNIT_KEYS                                                                                        \
    "health = 1{99}\ncost = {20} r\ntime = 0.5\ntags = t{3}\npools = <pools>\n<arms>\n<extra>\n<hold>\n" \
    "abilities = a{4}, a1{6}\nabilities += a{10}\n"

const char *rules_text_at_random(Arena *arena, uint64_t seed) {
    Writer writer = {{.arena = arena}, random_seeded(seed), 0};
    put_text(&writer, "[game]\ndamage_types = d0, d1\n[resource r]\nstart = 2000\n[option o]\nchoices = a, b\n"
                      "[movement boat]\nshallow_water = 100%\ndeep_water = 100%\ngrass = 50%\n"
                      "[modifier tagged]\ntags = t0, t1, t2\n[ability opens-fire]\ntrigger = fire\ndo = self: dispel\n"
                      "[ability boards]\ntrigger = load\ndo = heal 5\n[unit u9]\nhealth = 9\nspeed = 2\ncapacity = 2\n"
                      "pools = 9 p1, 9 p2\nweapon = w0\nabilities = opens-fire, boards\npools += 9 p0\n");
    put_sections(&writer, "pool p", 0, 3, "start = {101}%\nrate = {4}.5\ndelay = {2}\nabsorbs = {2}00%\n");
    put_sections(&writer, "faction f", 0, 2, "affects = t{3}\n<stat>\n");
    put_sections(&writer, "upgrade g", 0, UPGRADES - 1, "cost = 9 r\nmade_by = u5, u6\n<stat>\n<purchase>\n");
    put_sections(&writer, "upgrade g", UPGRADES - 1, UPGRADES,
                 "automatic = yes\nrequires = r < 1900\n<stat>\n<purchase>\n");
    put_sections(
        &writer, "weapon w", 0, WEAPONS,
        "damage = {9}\nrange = {6}.6\nreload = {2}.4\nprojectile_speed = {2}0\n<aiming>\n<firing>\n<landing>\n");
    put_sections(&writer, "ability a", 0, ABILITIES, "trigger = <trigger>\n<price>\ndo = <actions>\n");
    put_sections(&writer, "modifier m", 0, MODIFIERS, "<lasts>\n<stat>\n<grant>\n<hook>\n");
    put_sections(&writer, "unit u", 0, 1, UNIT_KEYS "speed = 3\nbuilds = u5, u6, u7, u8\ngathers = r\nrepairs = 9\n");
    put_sections(&writer, "unit u", 1, 2, UNIT_KEYS "speed = {5}\nradius = 0.9\n");
    put_sections(&writer, "unit u", 2, 3, UNIT_KEYS "speed = 5\nflies = yes\n");
    put_sections(&writer, "unit u", 3, 4, UNIT_KEYS "speed = 4\nmovement = boat\n");
    put_sections(&writer, "unit u", 4, RANDOM_MOVERS, UNIT_KEYS "speed = 9\nsupply = 1\n");
    put_sections(&writer, "unit u", 5, 7,
                 UNIT_KEYS "footprint = <COUNT> 2\nmakes = u{2}, u4\naccepts = r\ngives_supply = 99\n");
    put_sections(&writer, "unit u", 7, 8, UNIT_KEYS "footprint = 2 1\ngate = yes\nsite = near 9 own\n");
    put_sections(&writer, "unit u", 8, RANDOM_TYPES,
                 UNIT_KEYS "footprint = 2\nholds = 90 r\nprivate = yes\nwalkable = yes\n");
    put(&writer, "", 1);
    return (const char *)writer.text.bytes;
}
