/* The default game's voices: four kinds of robot. A question rises, and a report falls. */
#include "base/fixed.h"
#include "speech.h"

// clang-format off
const Speaker SPEAKERS[] = {
    {"worker", 175, 0.88F, 1.12F, 0.45F, 200,
     {{"select-1", "Y EH2 EH7 S"},                       /* Yes? */
      {"select-2", "HH EH5 L OW2"},                      /* Hello. */
      {"select-3", "N IY2 D HH EH7 L P"},                /* Need help? */
      {"order-1", "OW2 K EY5"},                          /* Okay. */
      {"order-2", "AA5 N M AY2 W EY0"},                  /* On my way. */
      {"order-3", "R AY5 T AX2 W EY0"},                  /* Right away. */
      {"attack-1", "IH2 F AY2 M AH5 AH0 S T"},           /* If I must. */
      {"attack-2", "OW7 N OW2"},                         /* Oh no. */
      {"ready-1", "W ER5 K ER2 R EH4 D IY0"}}},          /* Worker ready. */
    {"trooper", 108, 1, 1.08F, 0.65F, 220,
     {{"select-1", "R EH4 D IY0"},                       /* Ready. */
      {"select-2", "AO2 R D ER6 Z"},                     /* Orders? */
      {"select-3", "S T AE4 N D IH2 NG B AY0"},          /* Standing by. */
      {"order-1", "M UW4 V IH0 NG"},                     /* Moving. */
      {"order-2", "R AA4 D ZH ER0"},                     /* Roger. */
      {"order-3", "AX1 F ER5 M AX2 T IH0 V"},            /* Affirmative. */
      {"attack-1", "EH2 N G EY6 D ZH IH1 NG"},           /* Engaging. */
      {"attack-2", "OW5 P AX3 N F AY6 ER1"},             /* Open fire. */
      {"ready-1", "Y UW4 N IH2 T AA3 N L AY0 N"}}},      /* Unit online. */
    {"heavy", 66, 1.12F, 0.92F, 0.9F, 90,
     {{"select-1", "AA3 R M ER1 HH IY3 R"},              /* Armour here. */
      {"select-2", "L IH4 S AX2 N IH0 NG"},              /* Listening. */
      {"select-3", "K AX1 M AE3 AE6 N D"},               /* Command? */
      {"order-1", "R OW4 L IH0 NG"},                     /* Rolling. */
      {"order-2", "K AX1 N F ER4 ER0 M D"},              /* Confirmed. */
      {"order-3", "AX1 D V AE4 N S IH0 NG"},             /* Advancing. */
      {"attack-1", "T AA4 R G IH2 T L AA3 K T"},         /* Target locked. */
      {"attack-2", "D IH1 S T R OY4"},                   /* Destroy. */
      {"ready-1", "S IH4 S T AX2 M Z G OW0"}}},          /* Systems go. */
    {"pilot", 140, 0.94F, 1.2F, 0.3F, 700,
     {{"select-1", "G OW4 AX2 HH EH5 D"},                /* Go ahead. */
      {"select-2", "AY2 R IY5 D Y UW1"},                 /* I read you. */
      {"select-3", "W EH3 R T UW7"},                     /* Where to? */
      {"order-1", "K AA5 P IY1"},                        /* Copy. */
      {"order-2", "W IH5 L K OW1"},                      /* Wilco. */
      {"order-3", "AA4 N K AO2 R S"},                    /* On course. */
      {"attack-1", "G OW5 IH3 NG IH6 N"},                /* Going in. */
      {"attack-2", "W EH5 P AX2 N Z F R IY4"},           /* Weapons free. */
      {"ready-1", "EH5 R B AO1 R N"}}},                  /* Airborne. */
};
// clang-format on

const int SPEAKER_COUNT = COUNT_OF(SPEAKERS);
