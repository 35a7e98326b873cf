/* The colony's voices. The ranger speaks low, and the masked speak through brass. */
#include "base/fixed.h"
#include "speech.h"

// clang-format off
const Speaker SPEAKERS[] = {
    {"colonist", 128, 0.98F, 1.05F, 0, 110,
     {{"select-1", "S ER2 ER7"},                         /* Sir? */
      {"select-2", "M AO2 R W ER6 K"},                   /* More work? */
      {"order-1", "AE2 T W AH5 AH1 N S"},                /* At once. */
      {"order-2", "V EH5 R IY3 W EH1 L"},                /* Very well. */
      {"order-3", "B IH2 F AO3 R D AA5 AA0 R K"},        /* Before dark. */
      {"ready-1", "AY2 K AE3 N W ER5 ER0 K"}}},          /* I can work. */
    {"ranger", 185, 0.86F, 1.05F, 0, 160,
     {{"select-1", "AY2 M HH IY4 IY1 R"},                /* I'm here. */
      {"select-2", "S P IY3 K L OW1"},                   /* Speak low. */
      {"order-1", "S AO4 F T L IY0"},                    /* Softly. */
      {"order-2", "N AA4 T AX2 S AW1 N D"},              /* Not a sound. */
      {"attack-1", "AY2 S IY5 DH EH1 M"},                /* I see them. */
      {"attack-2", "W AH3 N EH4 R OW0"},                 /* One arrow. */
      {"ready-1", "R EY4 N D ZH ER2 HH IY1 R"}}},        /* Ranger here. */
    {"soldier", 102, 1.03F, 1.1F, 0, 100,
     {{"select-1", "Y EH4 S ER1"},                       /* Yes, sir. */
      {"select-2", "AA3 N W AA5 T SH"},                  /* On watch. */
      {"order-1", "M AA4 R T SH IH0 NG"},                /* Marching. */
      {"order-2", "HH OW5 L D DH AX3 L AY2 N"},          /* Hold the line. */
      {"attack-1", "T EY4 K EY6 M"},                     /* Take aim. */
      {"attack-2", "D R AY6 V DH EH4 M B AE3 K"},        /* Drive them back. */
      {"ready-1", "R IH1 P AO4 R T IH0 NG"}}},           /* Reporting. */
    {"masked", 80, 1.1F, 0.98F, 0.5F, 240,
     {{"select-1", "F UH3 L S T IY5 IY1 M"},             /* Full steam. */
      {"select-2", "P R EH4 SH ER2 Z AH3 P"},            /* Pressure's up. */
      {"order-1", "S T AE4 N D K L IY2 R"},              /* Stand clear. */
      {"order-2", "F AO4 R W ER0 D"},                    /* Forward. */
      {"attack-1", "G IH5 V EH3 M F AY5 ER1"},           /* Give 'em fire. */
      {"ready-1", "B OY4 L ER2 Z L IH1 T"}}},            /* Boiler's lit. */
    {"medic", 210, 0.84F, 1.08F, 0, 160,
     {{"select-1", "HH UW3 Z HH ER5 ER1 T"},             /* Who's hurt? */
      {"select-2", "EH3 N IY2 B AY6 T S"},               /* Any bites? */
      {"order-1", "K AH4 M IH0 NG"},                     /* Coming. */
      {"order-2", "HH OW4 L D AA1 N"},                   /* Hold on. */
      {"ready-1", "M EH4 D IH2 K HH IY1 R"}}},           /* Medic here. */
};
// clang-format on

const int SPEAKER_COUNT = COUNT_OF(SPEAKERS);
