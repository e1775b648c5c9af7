/* A kernel's group shape and parameters, as its companion gives them to the runtime. */
#ifndef COOTRT_DIALECT_SIGNATURE_H
#define COOTRT_DIALECT_SIGNATURE_H

#define COOTRT_MOST_PARAMETERS 48
#define COOTRT_NAME_SIZE 64

enum {
    COOTRT_KIND_val,
    COOTRT_KIND_in,
    COOTRT_KIND_out,
    COOTRT_KIND_alias
};

enum {
    COOTRT_FAMILY_OTHER,
    COOTRT_FAMILY_SIGNED,
    COOTRT_FAMILY_UNSIGNED,
    COOTRT_FAMILY_REAL,
    COOTRT_FAMILY_COMPLEX
};

typedef struct {
    int kind, family, size, alignment;
    char name[COOTRT_NAME_SIZE];
} cootrt_parameter;

typedef struct {
    int group_size[3], count;
    cootrt_parameter parameters[COOTRT_MOST_PARAMETERS];
} cootrt_signature;

#endif
