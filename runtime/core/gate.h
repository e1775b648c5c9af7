/* The way into the library, which every public call takes if it locks, computes or calls a plugin.
 *
 * Inside, a thread has the default floating-point modes and cannot be cancelled, and another
 * thread's fork waits for it. So a child finds no lock held and nothing half done. */
#ifndef COOTRT_CORE_GATE_H
#define COOTRT_CORE_GATE_H

#include <stdbool.h>

/* These nest. It is false, and there is nothing to leave, in a child whose fork could not wait. */
bool gate_enter(void);
void gate_leave(void);

/* Runs the host's code as if the call had ended, so that it may call us or fork. It still cannot be
 * cancelled. Hold no lock. */
void gate_call_out(void (*function)(void *user), void *user);

/* Has the function called on this thread as its call ends, with no lock held. It replaces any
 * earlier one. */
void gate_at_leave(void (*function)(void));

/* Fork handlers run latest first. This puts ours before those of the libraries loaded so far. */
void gate_watch_forks(void);

#endif
