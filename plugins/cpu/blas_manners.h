/* Keeps a BLAS from harming the host as it starts and as it ends. OpenBLAS raises SIGINT if it
 * cannot start its threads, and at exit it ends them and frees their memory, busy or not. */
#ifndef COOTRT_CPU_BLAS_MANNERS_H
#define COOTRT_CPU_BLAS_MANNERS_H

#include <stdbool.h>

/* Whether as many threads as OpenBLAS would start can exist at once. */
bool blas_has_room_for_threads(void);

/* From now on, exit waits for the jobs in progress before it runs the libraries' destructors. */
void blas_watch_exit(void);

/* These bracket a job. It is false, and there is nothing to end, once the process is exiting. */
bool blas_begin_job(void);
void blas_end_job(void);

#endif
