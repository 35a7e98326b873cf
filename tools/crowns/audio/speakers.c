/* The voices of Crowns. The monk chants his lines in Latin. */
#include "base/fixed.h"
#include "sounds/speech.h"

// clang-format off
const Speaker SPEAKERS[] = {
    {"villager", 150, 0.94F, 1.05F, 0, 80,
     {{"select-1", "M IH2 L AO3 AO7 R D"},          /* Milord? */
      {"select-2", "G UH3 D D EY6"},                /* Good day. */
      {"order-1", "AY5 _ AY2"},                     /* Aye, aye. */
      {"order-2", "AE2 T W AH5 N S"},               /* At once. */
      {"order-3", "AY2 W IH5 IH1 L"},               /* I will. */
      {"ready-1", "HH IY5 R AY3 AE1 M"}}},          /* Here I am. */
    {"soldier", 112, 1.02F, 1.05F, 0, 70,
     {{"select-1", "S AY2 ER6"},                    /* Sire? */
      {"select-2", "AE2 T AA5 R M Z"},              /* At arms. */
      {"order-1", "W IY2 M AA5 R T SH"},            /* We march. */
      {"order-2", "AA5 N W ER0 D"},                 /* Onward. */
      {"attack-1", "T UW3 AA8 AA5 R M Z"},          /* To arms! */
      {"attack-2", "HH AE6 V AE8 T DH EH3 M"},      /* Have at them! */
      {"ready-1", "AY2 S ER4 ER0 V"}}},             /* I serve. */
    {"rider", 92, 1.08F, 0.98F, 0.12F, 60,
     {{"select-1", "M AY2 L IY5 D ZH"},             /* My liege. */
      {"select-2", "Y AO2 R W IH3 IH6 L"},          /* Your will? */
      {"order-1", "W IY2 R AY5 D"},                 /* We ride. */
      {"order-2", "AX2 W EY6"},                     /* Away. */
      {"attack-1", "T SH AA8 AA6 R D ZH"},          /* Charge! */
      {"attack-2", "F AO3 R DH AX3 K R AW8 N"},     /* For the crown! */
      {"ready-1", "T UW2 HH AO5 R S"}}},            /* To horse. */
    {"monk", 98, 1.05F, 0.72F, 0, 60,
     {{"select-1", "S AA2 L V EY0"},                /* Salve. */
      {"order-1", "AA0 AA2 M EH0 N"},               /* Amen. */
      {"order-2", "F IY2 AA0 T"},                   /* Fiat. */
      {"ready-1", "AO2 R EY4 M UW2 S"}}},           /* Oremus. */
};
// clang-format on

const int SPEAKER_COUNT = COUNT_OF(SPEAKERS);
