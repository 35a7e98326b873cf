# Reports floating point in C files: its types, literals, headers, library calls and SIMD intrinsics. It reads the
# source rather than setting a compiler flag, since those flags also forbid the integer use of vector registers.
# Usage: awk -f float_ban.awk FILE...

function report(token) {
    printf "%s:%d: error: `%s` is floating point, which differs between machines; use Fixed\n", FILENAME, FNR, token
    failed = 1
}

# `line` without its comments, strings and character constants.
function code_of(line,    code) {
    for (code = ""; line != ""; line = substr(line, RSTART + RLENGTH)) {
        if (in_comment) {
            if (!match(line, /\*\//)) return code
            in_comment = 0
        } else if (match(line, /\/\*|\/\/|"([^"\\]|\\.)*"|'([^'\\]|\\.)*'/)) {
            code = code substr(line, 1, RSTART - 1) " "
            if (substr(line, RSTART, 2) == "//") return code
            in_comment = substr(line, RSTART, 2) == "/*"
        } else {
            return code line
        }
    }
    return code
}

function is_floating(token) {
    if (token ~ /^0[xX]/) return token ~ /[.pP]/
    if (token ~ /^[.0-9]/) return token ~ /[.eE]/
    return token ~ /^(float|double|(float|double)_t|_Float[0-9]+x?|__float[0-9]+|__fp16|_Complex|strto(f|d|ld)|atof)$/ ||
           token ~ /^__builtin_(sqrt|sin|cos|tan|atan2?|pow|exp|log2?|floor|ceil|l?l?round|hypot|fabs)[fl]?$/ ||
           token ~ /^(__m(128|256|512)d?|float[0-9]+(x[0-9]+)*_t|v[a-z0-9_]+_f(16|32|64)(_[su][0-9]+)?)$/ ||
           token ~ /^_mm[0-9]*_(add|sub|mul|div|sqrt|rsqrt|rcp|cvt[a-z0-9]*|fn?m[a-z]+)_[ps][sd]$/
}

FNR == 1 { in_comment = 0 }

{
    code = code_of($0)
    if (code ~ /^[ \t]*#[ \t]*include/) {
        if (match(code, /<(math|tgmath|float|complex|fenv)\.h>/)) report(substr(code, RSTART, RLENGTH))
        next
    }
    while (match(code, /[A-Za-z_][A-Za-z0-9_]*|\.?[0-9][A-Za-z0-9_.]*/)) {
        token = substr(code, RSTART, RLENGTH)
        code = substr(code, RSTART + RLENGTH)
        if (is_floating(token)) report(token)
    }
}

END { exit failed }
