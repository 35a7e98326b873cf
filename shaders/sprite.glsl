// As SpriteShape in render/sprites.h.
const int RING = 0, BAR = 1, FRAME = 2, LINE = 3, PENNANT = 4, CROSS = 5, SOLID = 6;
const int GLOW = 7, PUFF = 8, STAR = 9, FLAME = 10, BEAM = 11, WAVE = 12, STAIN = 13;
