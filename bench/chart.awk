# Draws the rounds of compare.sh as SVG, with both axes logarithmic.
function x(units) { return 70 + 600 * log(units / 2000) / log(1500000 / 2000) }
function y(ms) { return 350 - 320 * log(ms / 0.1) / log(3000 / 0.1) }
function text(at_x, at_y, anchor, colour, words) {
    printf "<text x='%.0f' y='%.0f' text-anchor='%s' fill='%s'>%s</text>\n", at_x, at_y, anchor, colour, words
}
function rule(ms, colour, words) {
    printf "<path d='M70 %.0fH670' stroke='%s'/>\n", y(ms), colour
    text(62, y(ms) + 4, "end", "#444", words)
}

BEGIN {
    OURS = "#c2620a"
    PEER = "#3566a8"
    print "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 700 400' font-family='sans-serif' font-size='13'>"
    print "<rect width='700' height='400' fill='#fff'/>"
    for (ms = 0.1; ms < 2000; ms *= 10) rule(ms, "#ddd", ms " ms")
    rule(1000 / 30, "#888", "")
    text(74, y(1000 / 30) - 5, "start", "#444", "30 ticks a second")
    text(370, 390, "middle", "#444", "units, on one thread")
}

{
    peer_ms = $3 * $1
    ours = ours sprintf(" %.0f,%.0f", x($2), y($3))
    peer = peer sprintf(" %.0f,%.0f", x($2), y(peer_ms))
    printf "<circle cx='%.0f' cy='%.0f' r='4' fill='%s'/>\n", x($2), y($3), OURS
    if (NR == 1) printf "<circle cx='%.0f' cy='%.0f' r='4' fill='%s'/>\n", x($2), y(peer_ms), PEER
    text(x($2), 368, "middle", "#444", $2)
}

END {
    printf "<polyline points='%s' fill='none' stroke='%s' stroke-width='2'/>\n", ours, OURS
    printf "<polyline points='%s' fill='none' stroke='%s' stroke-width='2' stroke-dasharray='6 5'/>\n", peer, PEER
    text(400, y(1.8), "start", OURS, "Myriad, the whole tick")
    text(500, y(1500), "end", PEER, "DetourCrowd, movement alone, scaled from 2,768 agents")
    print "</svg>"
}
