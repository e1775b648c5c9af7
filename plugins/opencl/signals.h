/* Drivers that are built on LLVM install handlers for many signals, SIGINT among them, when they
 * start and when they first compile. These two bracket such calls, and put the host's back. */
#ifndef COOTRT_OPENCL_SIGNALS_H
#define COOTRT_OPENCL_SIGNALS_H

void signals_save(void);
void signals_restore(void);

#endif
