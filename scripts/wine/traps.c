/* QEMU gives a signal handler no trap number. Wine then takes each fault for an illegal instruction, and a JVM, which
   finds null pointers and reaches safepoints by faults, spins for ever. This library fills the number in. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stddef.h>
#include <ucontext.h>

enum { DIVIDE = 0, BREAKPOINT = 3, OPCODE = 6, PROTECTION = 13, PAGE = 14 };

static void (*handlers[NSIG])(int, siginfo_t *, void *);

static void relay(int signal, siginfo_t *info, void *context) {
    ((ucontext_t *) context)->uc_mcontext.gregs[REG_TRAPNO] = signal == SIGFPE ? DIVIDE
            : signal == SIGTRAP ? BREAKPOINT
            : signal == SIGILL ? OPCODE
            : info->si_code == SI_KERNEL ? PROTECTION : PAGE;
    handlers[signal](signal, info, context);
}

int sigaction(int signal, const struct sigaction *action, struct sigaction *old) {
    int (*real)(int, const struct sigaction *, struct sigaction *) = dlsym(RTLD_NEXT, "sigaction");
    int fault = signal == SIGSEGV || signal == SIGILL || signal == SIGFPE || signal == SIGTRAP;
    if (!fault || action == NULL || !(action->sa_flags & SA_SIGINFO)) {
        return real(signal, action, old);
    }
    struct sigaction relayed = *action;
    handlers[signal] = action->sa_sigaction;
    relayed.sa_sigaction = relay;
    return real(signal, &relayed, old);
}
