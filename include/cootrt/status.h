/* Errors, logging and the library's version. */
#ifndef COOTRT_STATUS_H
#define COOTRT_STATUS_H

#include <stddef.h>
#include <stdint.h>

/* The release of these headers. The library's may be later. */
#define COOTRT_VERSION_MAJOR 0
#define COOTRT_VERSION_MINOR 1
#define COOTRT_VERSION_PATCH 0

#ifdef __cplusplus
#define COOTRT_API extern "C" __attribute__((visibility("default")))
#else
#define COOTRT_API extern __attribute__((visibility("default")))
#endif

/** What every fallible call returns. A call refused for its arguments changes no output. */
typedef enum cootrt_status {
    COOTRT_OK = 0,
    COOTRT_ERROR_ARGUMENT = 1,    /* a value, dtype, selector or handle is wrong */
    COOTRT_ERROR_SHAPE = 2,       /* sizes do not fit each other */
    COOTRT_ERROR_UNSUPPORTED = 3, /* a valid request that this device or release cannot serve */
    COOTRT_ERROR_CONFIG = 4,      /* a setting or an ini file is wrong */
    COOTRT_ERROR_NO_DEVICE = 5,   /* the selector names nothing usable */
    COOTRT_ERROR_MEMORY = 6,
    COOTRT_ERROR_COMPILE = 7,
    COOTRT_ERROR_DEVICE = 8,  /* the driver failed; a fault in queued work shows by the next sync */
    COOTRT_ERROR_SINGULAR = 9 /* a matrix is singular, lacks full rank, or is not definite */
} cootrt_status;

/** Why this thread's latest call failed. Read it before the next call, which may change it. */
COOTRT_API const char *cootrt_last_error(void);

/** For a library on top of this one, so that its callers read all messages in one place. */
COOTRT_API void cootrt_set_last_error(const char *message);

/** The library's release, such as "0.1.0". */
COOTRT_API const char *cootrt_version(void);

typedef enum cootrt_log_level {
    COOTRT_LOG_WARN = 1,
    COOTRT_LOG_INFO = 2,
    COOTRT_LOG_DEBUG = 3
} cootrt_log_level;

/** Runs on the thread that called into the library, as that call ends. It may call the library in
 *  turn, but does not get the messages of those calls. */
typedef void cootrt_log_callback(cootrt_log_level level, const char *message, void *user);

/** Receives the messages that the `log` setting lets through. Without a callback (NULL) they go
 *  to standard error if someone has set `log`, and otherwise nowhere. A call that is in progress on
 *  another thread may still run the callback that this replaces. */
COOTRT_API void cootrt_set_log_callback(cootrt_log_callback *callback, void *user);

#endif
