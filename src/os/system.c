#include "os/system.h"

#include "os/clock.h"

#include <signal.h>
#include <stdatomic.h>

bool system_has_simd(void) {
#if defined(__x86_64__) || defined(__i386__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
#elif defined(__aarch64__) || defined(__wasm_simd128__)
    return true;
#else
    return false;
#endif
}

/* No kernel uses VBMI2. It tells the processors that do not lower their clocks much for wide registers. */
bool system_has_wide_simd(void) {
#if defined(__x86_64__)
    return system_has_simd() && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
           __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi2");
#else
    return false;
#endif
}

static atomic_int caught;
static _Atomic int64_t caught_ns;

static void end_by(int number) {
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

/* One request often comes as two signals, one to the process and one to its group, so a quick repeat is ignored. */
static void note_signal(int number) {
    (void)signal(number, note_signal); /* Windows resets the handler each time */
    int64_t now_ns = clock_now_ns();   // NOLINT(bugprone-signal-handler,cert-sig30-c): clock_gettime is signal-safe
    if (!caught) {
        caught_ns = now_ns;
        caught = number;
    } else if (number == SIGINT && now_ns - caught_ns >= NS_PER_SECOND) {
        end_by(number);
    }
}

void interrupt_catch(void) {
    (void)signal(SIGINT, note_signal);
    (void)signal(SIGTERM, note_signal);
#ifdef SIGHUP
    /* Under nohup a hang-up stays ignored. */
    if (signal(SIGHUP, note_signal) == SIG_IGN) (void)signal(SIGHUP, SIG_IGN);
#endif
}

bool interrupt_requested(void) {
    return caught;
}

bool interrupt_take(void) {
    return atomic_exchange(&caught, 0);
}

void interrupt_pass_on(void) {
    if (caught) end_by(caught);
}
